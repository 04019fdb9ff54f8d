id: ops/gumbel_softmax
summary: The soft sample. A hard one does not reveal the draw that its gradient needs.
dims: {N: {min: 1, max: 8}}
inputs:
  x: {shape: [..., N]}
params:
  tau: [1.0, 0.5, 2.0, 0.3]
  axis: {axis_of: x}
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
  - dims: {N: 0}
forward: gumbel_softmax(x, tau=tau, axis=axis)
backward:
  x: out * (g - sum(g * out, axis=axis, keepdims=True)) / tau
examples:
  - {x: [0, 0], tau: 0.5, g: [1, 0], out: [0.25, 0.75], grad: {x: [0.375, -0.375]}}
