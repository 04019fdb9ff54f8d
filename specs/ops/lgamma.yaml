id: ops/lgamma
inputs:
  x: {shape: [...]}
forward: lgamma(x)
let:  # A kernel reflects a negative argument, then steps it up.
  right: where(x < 0, 1 - x, x)
  angle: pi * where(x < 0, x, 0.5)
  on_the_right: lgamma(right + 2) - log(right) - log1p(right)
backward:
  x: g * (digamma(right + 1) - 1 / right - where(x < 0, pi / tan(angle), 0))
band:
  forward: where(x < 0, log(pi / abs(sin(angle))) - on_the_right, on_the_right)
examples:
  - {x: [-0.5, 3], g: [1, 2], out: [1.2655, 0.69315], grad: {x: [0.03649, 1.8456]}}
