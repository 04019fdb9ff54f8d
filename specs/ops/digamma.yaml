id: ops/digamma
inputs:
  x: {shape: [...]}
forward: digamma(x)
let:  # A kernel reflects a negative argument, then steps it up.
  right: where(x < 0, 1 - x, x)
  angle: pi * where(x < 0, x, 0.5)
band:
  forward: digamma(right + 1) - 1 / right - where(x < 0, pi / tan(angle), 0)
examples:
  - {x: [-0.5, 1], g: [1, 2], out: [0.03649, -0.57722], grad: {x: [8.9348, 3.2899]}}
