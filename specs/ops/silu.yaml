id: ops/silu
inputs:
  x: {shape: [...]}
forward: silu(x)
backward:
  x: g * sigmoid(x) * (1 + x * (1 - sigmoid(x)))
examples:
  - {x: [0, 2], g: [1, 2], out: [0, 1.7616], grad: {x: [0.5, 2.1816]}}
