id: ops/cumsum
dims: {N: {min: 1, max: 8}}
inputs:
  x: {shape: [..., N]}
params:
  axis: {axis_of: x}
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
  - dims: {N: 0}
forward: cumsum(x, axis=axis)
backward:
  x: flip(cumsum(flip(g, axis=axis), axis=axis), axis=axis)
examples:
  - {x: [1, 2, 3], axis: 0, g: [1, 2, 4], out: [1, 3, 6], grad: {x: [7, 6, 4]}}
