id: ops/cummin
dims: {N: {min: 1, max: 8}}
inputs:
  x: {shape: [..., N]}
params:
  axis: {axis_of: x}
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
  - dims: {N: 0}
forward: cummin(x, axis=axis)
examples:
  - {x: [2, 1, 3], g: [1, 2, 4], out: [2, 1, 1], grad: {x: [1, 6, 0]}}
