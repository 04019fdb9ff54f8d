id: ops/square
inputs:
  x: {shape: [...]}
forward: square(x)
backward:
  x: 2 * g * x
examples:
  - {x: [3, -1], g: [1, 2], out: [9, 1], grad: {x: [6, -4]}}
