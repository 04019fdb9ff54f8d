id: ops/matrix_power
dims: {N: {min: 1, max: 4}}
inputs:
  x: {shape: [..., N, N]}
params:
  n: [2, 3, 1, 0, 4, 5, 6, -1, -2, -3]
rarely:
  - dims: {N: 0}
forward: matrix_power(x, n=n)
examples:
  - {x: [[1, 2], [0, 3]], n: 2, g: [[0, 1], [0, 0]], out: [[1, 8], [0, 9]], grad: {x: [[2, 4], [0, 2]]}}
