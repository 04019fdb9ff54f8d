id: ops/cummax
dims: {N: {min: 1, max: 8}}
inputs:
  x: {shape: [..., N]}
params:
  axis: {axis_of: x}
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
  - dims: {N: 0}
forward: cummax(x, axis=axis)
examples:
  - {x: [2, 1, 3], g: [1, 2, 4], out: [2, 2, 3], grad: {x: [3, 0, 4]}}
