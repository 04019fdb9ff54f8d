id: behaviours/capture/fan_out
summary: An intermediate with three consumers, one of them a custom function.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
functions:
  my_sin:
    takes: [x]
    forward: sin(x)
    backward: {x: g * cos(x)}
forward: |
  shared = tanh(x)
  out = my_sin(shared) * exp(shared) + shared
capture: true
