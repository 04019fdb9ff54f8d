id: ops/round
inputs:
  x: {shape: [...]}
forward: round(x)
backward:
  x: 0
examples:
  - {x: [-1.5, 2.5, 2.75], g: [1, 2, 3], out: [-2, 2, 3], grad: {x: [0, 0, 0]}}
