id: behaviours/capture/compiled_matmul
summary: A compiled matrix product inside an eager graph.
dims: {K: {min: 2, max: 4}, N: {min: 2, max: 4}}
inputs:
  x: {shape: [4, K]}
  w: {shape: [K, N]}
functions:
  product:
    takes: [x, w]
    forward: x @ w
forward: |
  before = tanh(x)
  inside = product(before, w)
  out = sum(inside * inside)
static: [product]
capture: true
