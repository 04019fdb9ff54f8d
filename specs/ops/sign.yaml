id: ops/sign
inputs:
  x: {shape: [...]}
forward: sign(x)
backward:
  x: 0
examples:
  - {x: [-1.5, 2.5], g: [1, 2], out: [-1, 1], grad: {x: [0, 0]}}
