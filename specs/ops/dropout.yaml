id: ops/dropout
inputs:
  x: {shape: [...]}
params:
  p: [0.5, 0.5, 0.1, 0.75, 0.0, 1.0]
  training: [true, true, true, false]
forward: dropout(x, p=p, training=training)
backward:
  x: g * out / x
band:
  backward: false  # It holds only where x is not zero.
examples:
  - {x: [1, 2, 3], p: 0.5, g: [4, 5, 6], out: [2, 0, 6], grad: {x: [8, 0, 12]}}
