id: ops/sigmoid
inputs:
  x: {shape: [...]}
forward: sigmoid(x)
backward:
  x: g * out * (1 - out)
examples:
  - {x: [0, 2], g: [1, 2], out: [0.5, 0.8808], grad: {x: [0.25, 0.20999]}}
