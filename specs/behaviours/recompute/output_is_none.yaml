id: behaviours/recompute/output_is_none
summary: A region returns None among its outputs.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
functions:
  region:
    takes: [x]
    forward: (sin(x), None, x * x)
forward: |
  first, nothing, last = region(x)
  out = first * last
recompute: [region]
