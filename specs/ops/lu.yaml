id: ops/lu
dims: {M: {min: 1, max: 5}, N: {min: 1, max: 5}, FORM: {min: 0, max: 3}, BATCHED: {min: 0, max: 1}}
inputs:
  x: {shape: "(..., M, N) if BATCHED else (M, N)"}
params:
  pivot: [true, true, true, true, false]
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
# The permutation is never an output, since some frameworks refuse it a cotangent.
forward: |
  p, lower, upper = lu(x, pivot=pivot)
  out = (lower, upper, (lower, upper), (p @ lower, upper))[FORM]
examples:
  - {x: [[1, 2], [4, 2]], FORM: 1, g: [[0, 0], [0, 1]], out: [[4, 2], [0, 1.5]], grad: {x: [[-0.5, 1], [0.125, -0.25]]}}
