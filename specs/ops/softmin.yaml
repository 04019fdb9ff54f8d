id: ops/softmin
dims: {N: {min: 1, max: 8}}
inputs:
  x: {shape: [..., N]}
params:
  axis: {axis_of: x}
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
  - dims: {N: 0}
forward: softmin(x, axis=axis)
backward:
  x: out * (sum(g * out, axis=axis, keepdims=True) - g)
examples:
  - {x: [0, 1], axis: 0, g: [1, 0], out: [0.73106, 0.26894], grad: {x: [-0.19661, 0.19661]}}
