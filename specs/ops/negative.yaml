id: ops/negative
inputs:
  x: {shape: [...]}
forward: negative(x)
backward:
  x: -g
examples:
  - {x: [1, -2], g: [1, 2], out: [-1, 2], grad: {x: [-1, -2]}}
