id: behaviours/custom/none_gradient
summary: A custom backward returns None for a stopped input.
dims: {N: {min: 2, max: 5}}
inputs:
  scale: {shape: [4, N], placement: 0, grad: false}
  x: {shape: [4, N], placement: 0}
functions:
  scaled:
    takes: [scale, x]
    forward: scale * sin(x)
    backward: {x: g * scale * cos(x)}
forward: tanh(scaled(scale, x))
