id: behaviours/recompute/output_is_input
summary: A region hands one of its inputs straight back.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N], placement: 0}
  skip: {shape: [4, N], placement: 0}
functions:
  region:
    takes: [x, skip]
    forward: (tanh(x) * skip, skip)
forward: |
  y, passed = region(x, skip)
  out = y + sin(passed)
recompute: [region]
