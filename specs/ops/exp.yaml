id: ops/exp
inputs:
  x: {shape: [...]}
forward: exp(x)
backward:
  x: g * out
examples:
  - {x: [0, 1], g: [1, 2], out: [1, 2.7183], grad: {x: [1, 5.4366]}}
