id: ops/trunc
inputs:
  x: {shape: [...]}
forward: trunc(x)
backward:
  x: 0
examples:
  - {x: [-1.5, 2.5, 3], g: [1, 2, 3], out: [-1, 2, 3], grad: {x: [0, 0, 0]}}
