id: ops/tanh
inputs:
  x: {shape: [...]}
forward: tanh(x)
backward:
  x: g * (1 - out * out)
examples:
  - {x: [0, 2], g: [1, 2], out: [0, 0.964], grad: {x: [1, 0.1413]}}
