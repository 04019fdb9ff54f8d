id: ops/logcumsumexp
dims: {N: {min: 1, max: 8}}
inputs:
  x: {shape: [..., N]}
params:
  axis: {axis_of: x}
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
  - dims: {N: 0}
forward: logcumsumexp(x, axis=axis)
backward:
  # The sum of g * exp(x - out) over all later outputs, with each sign of g in logarithms.
  x: |
    gains = logcumsumexp(flip(log(where(g > 0, g, 0)) - out, axis=axis), axis=axis)
    losses = logcumsumexp(flip(log(where(g < 0, -g, 0)) - out, axis=axis), axis=axis)
    out = exp(x + flip(gains, axis=axis)) - exp(x + flip(losses, axis=axis))
examples:
  - {x: [0, 0], g: [1, 4], out: [0, 0.6931], grad: {x: [3, 2]}}
