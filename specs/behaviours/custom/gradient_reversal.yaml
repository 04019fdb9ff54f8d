id: behaviours/custom/gradient_reversal
summary: A custom function returns its input as it is, and turns the gradient round.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
functions:
  reverse:
    takes: [x]
    forward: x
    backward: {x: -0.5 * g}
    surrogate: true
forward: sin(reverse(tanh(x)))
examples:
  - {x: [[0], [0], [0], [0]], grad: {x: [[-0.5], [-0.5], [-0.5], [-0.5]]}}
