id: ops/exp2
inputs:
  x: {shape: [...]}
forward: exp2(x)
backward:
  x: g * out * log(2)
band:
  forward: exp(x * log(2))
examples:
  - {x: [0, 3], g: [1, 2], out: [1, 8], grad: {x: [0.69315, 11.09]}}
