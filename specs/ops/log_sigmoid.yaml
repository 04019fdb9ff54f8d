id: ops/log_sigmoid
inputs:
  x: {shape: [...]}
forward: log_sigmoid(x)
backward:
  x: g * (1 - sigmoid(x))
band:
  forward: minimum(x, 0) - log(1 + exp(-abs(x)))
examples:
  - {x: [0, 2], g: [1, 2], out: [-0.69315, -0.12693], grad: {x: [0.5, 0.23841]}}
