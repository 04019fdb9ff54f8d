id: ops/cumprod
dims: {N: {min: 1, max: 8}}
inputs:
  x: {shape: [..., N]}
params:
  axis: {axis_of: x}
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
  - dims: {N: 0}
forward: cumprod(x, axis=axis)
backward:
  x: flip(cumsum(flip(g * out, axis=axis), axis=axis), axis=axis) / x
examples:
  - {x: [2, 0, 5], axis: 0, g: [1, 1, 1], out: [2, 0, 0], grad: {x: [1, 12, 0]}}
