id: ops/normalize
inputs:
  x: {shape: [...]}
params:
  p: [2.0, 2.0, 2.0, 1.0, 3.0, 1.5, .inf]
  axis: {axes_of: x}
  eps: [1e-12, 1e-12, 1e-3, 1.0]
rarely:
  - params: {eps: 0.0}
  - params: {p: 0.0}
  - params: {p: 0.5}
forward: normalize(x, p=p, axis=axis, eps=eps)
let:
  norm: |
    total = sum(abs(x) ** (1 if p == inf else p), axis=axis, keepdims=True)
    out = vector_norm(x, axis=axis, keepdims=True, ord=p) if p == inf or not p else total ** (1 / p)
  divisor: maximum(norm, eps)
  pulled: sum(g * (out / divisor), axis=axis, keepdims=True)
  along: (abs(x) == norm) * pulled if p == inf else abs(x) ** (p - 1) * (pulled / divisor ** (p - 1))
backward:
  x: g / divisor - where(norm > eps, sign(x) * along, 0) if p else g / divisor
band:
  forward: x / divisor
examples:
  - {x: [[3, 4]], g: [[1, 0]], out: [[0.6, 0.8]], grad: {x: [[0.128, -0.096]]}}
