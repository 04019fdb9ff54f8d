id: ops/diagonal
dims: {M: {min: 1, max: 5}, N: {min: 1, max: 5}}
inputs:
  x: {shape: [..., M, N]}
params:
  offset: [0, 0, 1, -1, 2, -2, 4, -5]
  axis1: {axis_of: x}
  axis2: {axis_of: x}
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
forward: diagonal(x, offset=offset, axis1=axis1, axis2=axis2)
examples:
  - {x: [[1, 2, 3], [4, 5, 6]], offset: 1, g: [7, 8], out: [2, 6], grad: {x: [[0, 7, 0], [0, 0, 8]]}}
