id: ops/atan
inputs:
  x: {shape: [...]}
forward: atan(x)
backward:
  x: g / (1 + x * x)
examples:
  - {x: [0, 2], g: [1, 2], out: [0, 1.1071], grad: {x: [1, 0.4]}}
