id: ops/vector_norm
inputs:
  x: {shape: [...]}
params:
  axis: {axes_of: x}
  keepdims: [false, true]
  ord: [2, 2, 1, 3, 1.5, .inf, -.inf]
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
  - params: {ord: 0}
  - params: {ord: 0.5}
  - params: {ord: -1}
  - params: {ord: -2}
forward: vector_norm(x, axis=axis, keepdims=keepdims, ord=ord)
backward:
  x: |
    norm = unreduce(out, x, axis)
    share = abs(x) == norm if abs(ord) == inf else (abs(x) / norm) ** (ord - 1)
    out = unreduce(g, x, axis) * sign(x) * share if ord else 0 * x
band:
  forward: |
    total = sum(abs(x) ** (1 if abs(ord) == inf else ord), axis=axis, keepdims=keepdims)
    out = vector_norm(x, axis=axis, keepdims=keepdims, ord=ord) if abs(ord) == inf or not ord else total ** (1 / ord)
examples:
  - {x: [3, -4], g: 1, out: 5, grad: {x: [0.6, -0.8]}}
