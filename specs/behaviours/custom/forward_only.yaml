id: behaviours/custom/forward_only
summary: Every input of a custom function is stopped, so its backward never runs.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N], placement: 0, grad: false}
  y: {shape: [4, N], placement: 0, grad: false}
  w: {shape: [N]}
functions:
  mix:
    takes: [x, y]
    forward: x * y + x
    backward: {x: g * (y + 1), y: g * x}
forward: tanh(mix(x, y) * w)
