id: ops/cosine_similarity
inputs:
  x1: {shape: [...], broadcast: true}
  x2: {shape: [...], broadcast: true}
params:
  axis: {axis_of: x1 + x2}
  eps: [1e-8, 1e-8, 0.0, 0.0, 1.0]
forward: cosine_similarity(x1, x2, axis=axis, eps=eps)
let:
  first: broadcast_to(x1, shape=(x1 + x2).shape)
  second: broadcast_to(x2, shape=first.shape)
  norm1: sqrt(sum(first * first, axis=axis, keepdims=True))
  norm2: sqrt(sum(second * second, axis=axis, keepdims=True))
  unit1: first / maximum(norm1, eps)
  unit2: second / maximum(norm2, eps)
  cosine: sum(unit1 * unit2, axis=axis, keepdims=True)
backward:
  x1: unreduce(g, first, axis) * (unit2 - (norm1 > eps) * cosine * unit1) / maximum(norm1, eps)
  x2: unreduce(g, first, axis) * (unit1 - (norm2 > eps) * cosine * unit2) / maximum(norm2, eps)
band:
  forward: sum(unit1 * unit2, axis=axis)
examples:
  - {x1: [[3, 4]], x2: [[2, 0]], out: [0.6], grad: {x1: [[0.128, -0.096]], x2: [[0, 0.4]]}}
  # Each norm is far above eps, and their product is below it.
  - x1: [[3.0e-5, 4.0e-5]]
    x2: [[2.0e-5, 0]]
    out: [0.6]
    grad: {x1: [[12800, -9600]], x2: [[0, 40000]]}
