id: ops/abs
inputs:
  x: {shape: [...]}
forward: abs(x)
backward:
  x: g * sign(x)
examples:
  - {x: [-2, 3], g: [1, 2], out: [2, 3], grad: {x: [-1, 2]}}
