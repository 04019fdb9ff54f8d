id: ops/polygamma
inputs:
  x: {shape: [...]}
params:
  n: [0, 1, 2, 3, 4, 7]
forward: polygamma(x, n=n)
let:  # A kernel reflects a negative argument, or adds terms of both signs on its way to the right.
  left: where(x < 0, x, -0.25)
  right: where(x < 0, 1 - x, x)
  offset: (pi * left / pi if n < 2 else left) - round(left)
  near: where(offset < 0, -offset, offset)
  turn: 1 if n % 2 else -1
  periodic: where(offset < 0, turn, 1) * (polygamma(near, n=n) + turn * polygamma(1 - near, n=n))
  on_the_right: polygamma(right, n=n) if n else digamma(right + 1) - 1 / right
  periodic_slope: polygamma(near, n=n + 1) - turn * polygamma(1 - near, n=n + 1)
  slope: polygamma(right, n=n + 1)
backward:
  x: g * where(x < 0, where(offset < 0, -turn, 1) * periodic_slope + turn * slope, slope)
band:
  forward: where(x < 0, periodic - turn * on_the_right, on_the_right)
examples:
  - {x: [-0.5, 1], n: 1, g: [1, 2], out: [8.9348, 1.6449], grad: {x: [-0.8288, -4.8082]}}
