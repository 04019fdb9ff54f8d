id: ops/expm1
inputs:
  x: {shape: [...]}
forward: expm1(x)
backward:
  x: g * (out + 1)
examples:
  - {x: [0, 1], g: [1, 2], out: [0, 1.7183], grad: {x: [1, 5.4366]}}
