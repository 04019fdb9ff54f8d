id: ops/cosh
inputs:
  x: {shape: [...]}
forward: cosh(x)
backward:
  x: g * sinh(x)
examples:
  - {x: [0, 1], g: [1, 2], out: [1, 1.5431], grad: {x: [0, 2.3504]}}
