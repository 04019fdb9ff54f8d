id: ops/sinh
inputs:
  x: {shape: [...]}
forward: sinh(x)
backward:
  x: g * cosh(x)
examples:
  - {x: [0, 1], g: [1, 2], out: [0, 1.1752], grad: {x: [1, 3.0862]}}
