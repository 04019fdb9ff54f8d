id: ops/tan
inputs:
  x: {shape: [...]}
forward: tan(x)
backward:
  x: g * (1 + out * out)
examples:
  - {x: [0, 1], g: [1, 2], out: [0, 1.5574], grad: {x: [1, 6.851]}}
