id: behaviours/recompute/custom_function_asks
summary: In a region, a custom backward asks which of its saved inputs need a gradient.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N], placement: 0}
  scale: {shape: [4, N], placement: 0, grad: false}
functions:
  scaled_square:
    takes: [x, scale]
    forward: scale * x * x
    backward: {x: 2 * scale * x * g, scale: x * x * g}
    if_needed: [x, scale]
forward: sin(scaled_square(x, scale))
