id: ops/erf
inputs:
  x: {shape: [...]}
forward: erf(x)
backward:
  x: g * exp(-x * x) * (2 / sqrt(pi))
examples:
  - {x: [0, 1], g: [1, 2], out: [0, 0.8427], grad: {x: [1.1284, 0.8302]}}
