id: ops/tanhshrink
inputs:
  x: {shape: [...]}
forward: tanhshrink(x)
backward:
  x: g - g * (1 - tanh(x) ** 2)
band:
  forward: x - tanh(x)
examples:
  - {x: [0, 2], g: [1, 2], out: [0, 1.036], grad: {x: [0, 1.8587]}}
