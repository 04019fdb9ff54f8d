id: ops/reciprocal
inputs:
  x: {shape: [...]}
forward: reciprocal(x)
backward:
  x: -g * out * out
examples:
  - {x: [2, -4], g: [1, 2], out: [0.5, -0.25], grad: {x: [-0.25, -0.125]}}
