id: behaviours/training/closed_over_weights
summary: A model that owns its weights sees each update, also once it is compiled.
dims: {I: {min: 2, max: 4}, O: {min: 2, max: 4}}
inputs:
  x: {shape: [4, I], placement: 0, grad: false}
  target: {shape: [4, O], placement: 0, grad: false}
  w: {shape: [O, I], closed: true}
  b: {shape: [O], closed: true}
forward: |
  error = tanh(linear(x, w, b)) - target
  out = mean(error * error)
steps: |
  train(w, b, rate=0.5, steps=3)
examples:
  - x: [[0], [0], [0], [0]]
    target: [[1], [1], [1], [1]]
    w: [[7]]
    b: [0]
    shows: {the loss of step 1: 1, b after step 1: [1], the loss of step 2: 0.05684}
