id: behaviours/custom/none_gradient_of_a_live_input
summary: A custom backward returns None for an input that gets a gradient by another path.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N], placement: 0}
  y: {shape: [4, N], placement: 0}
functions:
  one_sided:
    takes: [x, y]
    forward: x * y
    backward: {x: g * y}
    surrogate: true
forward: tanh(one_sided(x, y)) + sin(y)
examples:
  - {x: [[5], [5], [5], [5]], y: [[0], [0], [0], [0]], grad: {y: [[1], [1], [1], [1]]}}
