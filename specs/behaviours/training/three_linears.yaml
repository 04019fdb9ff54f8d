id: behaviours/training/three_linears
summary: SGD on three Linears into one custom function, whose third input is stopped and gets None.
dims: {I: {min: 2, max: 4}, O: {min: 2, max: 3}}
inputs:
  x: {shape: [4, I], placement: 0, grad: false}
  target: {shape: [4, O], placement: 0, grad: false}
  w1: {shape: [O, I]}
  w2: {shape: [O, I]}
  w3: {shape: [O, I]}
functions:
  gated:
    takes: [value, gate, shift]
    forward: |
      squashed = tanh(value + shift)
      out = squashed * gate
    backward:
      value: g * gate * (1 - squashed * squashed)
      gate: g * squashed
forward: |
  shift = stop_gradient(linear(x, w3))
  out = mse_loss(gated(linear(x, w1), linear(x, w2), shift), target)
steps: |
  train(w1, w2, w3, rate=0.125, steps=3)
