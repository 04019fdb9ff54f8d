id: ops/sort
dims: {N: {min: 1, max: 8}}
inputs:
  x: {shape: [..., N]}
params:
  axis: {axis_of: x}
  descending: [false, true]
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
  - dims: {N: 0}
forward: sort(x, axis=axis, descending=descending)
examples:
  - {x: [3, 1, 2], axis: 0, g: [10, 20, 30], out: [1, 2, 3], grad: {x: [30, 10, 20]}}
