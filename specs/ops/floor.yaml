id: ops/floor
inputs:
  x: {shape: [...]}
forward: floor(x)
backward:
  x: 0
examples:
  - {x: [-1.5, 2.5], g: [1, 2], out: [-2, 2], grad: {x: [0, 0]}}
