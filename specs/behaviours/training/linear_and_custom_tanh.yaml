id: behaviours/training/linear_and_custom_tanh
summary: Three steps of SGD on a batch-split Linear, a custom tanh and MSE.
dims: {I: {min: 2, max: 4}, O: {min: 2, max: 4}}
inputs:
  x: {shape: [4, I], placement: 0, grad: false}
  target: {shape: [4, O], placement: 0, grad: false}
  w: {shape: [O, I]}
  b: {shape: [O]}
functions:
  my_tanh:
    takes: [x]
    forward: tanh(x)
    backward: {x: g * (1 - out * out)}
forward: mse_loss(my_tanh(linear(x, w, b)), target)
steps: |
  train(w, b, rate=0.5, steps=3)
