id: ops/sin
inputs:
  x: {shape: [...]}
forward: sin(x)
backward:
  x: g * cos(x)
examples:
  - {x: [0, 1], g: [1, 2], out: [0, 0.8415], grad: {x: [1, 1.0806]}}
