id: ops/log_softmax
dims: {N: {min: 1, max: 8}}
inputs:
  x: {shape: [..., N]}
params:
  axis: {axis_of: x}
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
  - dims: {N: 0}
forward: log_softmax(x, axis=axis)
backward:
  x: g - exp(out) * sum(g, axis=axis, keepdims=True)
examples:
  - {x: [0, 0], axis: 0, g: [1, 0], out: [-0.6931, -0.6931], grad: {x: [0.5, -0.5]}}
