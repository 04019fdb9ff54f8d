id: behaviours/custom/unused_output
summary: One output of a custom function gets no cotangent, so its backward sees zeros.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N], placement: 0}
  y: {shape: [4, N], placement: 0}
functions:
  pair:
    takes: [x, y]
    forward: (x * y, exp(x) + y)
    backward: {x: "g[0] * y + g[1] * exp(x)", y: "g[0] * x + g[1]"}
forward: |
  product, unused = pair(x, y)
  out = sin(product)
