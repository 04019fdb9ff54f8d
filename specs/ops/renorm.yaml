id: ops/renorm
dims: {N: {min: 1, max: 6}}
inputs:
  x: {shape: [..., N]}
params:
  p: [2.0, 2.0, 1.0, 3.0, 1.5, .inf]
  axis: {axis_of: x}
  max_norm: [1.0, 0.5, 2.0, 5.0, 0.3]
  # PyTorch adds the first to the norm, and Paddle nothing.
  eps: [1e-7, 0.0]
rarely:
  - dims: {N: 0}
  - params: {max_norm: 0.0}
  - params: {p: 0.5}
forward: renorm(x, p=p, axis=axis, max_norm=max_norm, eps=eps)
let:
  axes: (0, 1, 2, 3, 4, 5, 6, 7)[:x.ndim]
  others: axes[:axis] + axes[axis % x.ndim + 1:]
  norm: |
    power = 1 if p == inf else p
    total = sum(abs(x) ** power, axis=others, keepdims=True)
    out = max(abs(x), axis=others, keepdims=True) if p == inf and x.size else total ** (1 / power)
  share: abs(x) == norm if p == inf else (abs(x) / norm) ** (p - 1)
  pulled: sign(x) * share * sum(g * x, axis=others, keepdims=True) / (norm + eps)
backward:
  x: where(norm > max_norm, max_norm / (norm + eps) * (g - pulled), g)
examples:
  - x: [[3, 4], [0.25, 0]]
    p: 2.0
    axis: 0
    max_norm: 1.0
    g: [[1, 0], [2, 3]]
    out: [[0.6, 0.8], [0.25, 0]]
    grad: {x: [[0.128, -0.096], [2, 3]]}
  - {x: [[3, -1]], p: 1.0, axis: 0, max_norm: 2.0, eps: 0.0, g: [[1, 0]], out: [[1.5, -0.5]], grad: {x: [[0.125, 0.375]]}}
