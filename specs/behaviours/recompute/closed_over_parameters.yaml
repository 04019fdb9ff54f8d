id: behaviours/recompute/closed_over_parameters
summary: A region gives gradients to parameters that it closes over.
dims: {I: {min: 2, max: 4}, O: {min: 2, max: 4}}
inputs:
  x: {shape: [4, I]}
  w: {shape: [O, I], closed: true}
  b: {shape: [O], closed: true}
forward: tanh(linear(x, w, b))
