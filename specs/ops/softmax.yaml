id: ops/softmax
dims: {N: {min: 1, max: 8}}
inputs:
  x: {shape: [..., N]}
params:
  axis: {axis_of: x}
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
  - dims: {N: 0}
forward: softmax(x, axis=axis)
backward:
  x: out * (g - sum(g * out, axis=axis, keepdims=True))
examples:
  - {x: [0, 0], axis: 0, g: [1, 0], out: [0.5, 0.5], grad: {x: [0.25, -0.25]}}
