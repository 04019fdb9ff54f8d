id: behaviours/recompute/only_closed_over
summary: Closed-over parameters get gradients although no argument of the region needs a gradient.
dims: {I: {min: 2, max: 4}, O: {min: 2, max: 4}}
inputs:
  x: {shape: [4, I], grad: false}
  w: {shape: [O, I], closed: true}
  b: {shape: [O], closed: true}
forward: tanh(linear(x, w, b))
