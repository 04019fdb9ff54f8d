id: ops/ceil
inputs:
  x: {shape: [...]}
forward: ceil(x)
backward:
  x: 0
examples:
  - {x: [-1.5, 2.5, 3], g: [1, 2, 3], out: [-1, 3, 3], grad: {x: [0, 0, 0]}}
