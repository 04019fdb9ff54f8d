id: ops/trace
dims: {M: {min: 1, max: 5}, N: {min: 0, max: 5}, BATCHED: {min: 0, max: 1}, SHIFT: {min: 0, max: M + N}}
inputs:
  x: {shape: "(..., M, N) if BATCHED else (M, N)"}
params:
  offset: {one_of: [0, SHIFT - M]}
rarely:
  - dims: {M: 0}
forward: trace(x, offset=offset)
let:
  whole: unreduce(g, x, (-2, -1))
backward:
  x: tril(whole, k=offset) - tril(whole, k=offset - 1)
examples:
  - {x: [[1, 2], [3, 4]], g: 2, out: 5, grad: {x: [[2, 0], [0, 2]]}}
  - {x: [[1, 2], [3, 4]], offset: 1, g: 2, out: 2, grad: {x: [[0, 2], [0, 0]]}}
