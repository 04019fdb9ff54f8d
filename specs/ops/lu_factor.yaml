id: ops/lu_factor
dims: {M: {min: 1, max: 5}, N: {min: 1, max: 5}}
inputs:
  x: {shape: [..., M, N]}
params:
  pivot: [true, true, true, true, false]
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
forward: lu_factor(x, pivot=pivot)
examples:
  - x: [[1, 2], [4, 2]]
    out: [[[4, 2], [0.25, 1.5]], [2, 2]]
    grad: {x: [[-0.25, 1], [1.0625, 0.75]]}
