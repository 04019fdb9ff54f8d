id: ops/cos
inputs:
  x: {shape: [...]}
forward: cos(x)
backward:
  x: -g * sin(x)
examples:
  - {x: [0, 1], g: [1, 2], out: [1, 0.5403], grad: {x: [0, -1.6829]}}
