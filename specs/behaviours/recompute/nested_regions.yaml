id: behaviours/recompute/nested_regions
summary: A region inside a region.
dims: {N: {min: 2, max: 4}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N, N]}
functions:
  inner:
    takes: [x, w]
    forward: tanh(x @ w)
  outer:
    takes: [x, w]
    forward: sin(inner(x * x, w)) * x
forward: outer(x, w) + x
recompute: [inner, outer]
