id: behaviours/recompute/shared_weights
summary: One region runs three times with the same weight, whose gradients add up.
dims: {N: {min: 2, max: 4}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N, N]}
functions:
  cell:
    takes: [state, w]
    forward: tanh(sin(state @ w))
forward: cell(cell(cell(x, w), w), w)
recompute: [cell]
