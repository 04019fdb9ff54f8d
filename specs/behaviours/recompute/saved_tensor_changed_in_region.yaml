id: behaviours/recompute/saved_tensor_changed_in_region
summary: A region changes in place what one of its ops has saved. That is right or an error.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
functions:
  unchanged: {takes: [x], forward: sin(exp(x))}
static: [unchanged, forward]
recompute: [unchanged, forward]
forward: |
  y = exp(x)
  y *= 2
  out = y
steps: |
  backward(unchanged(x))
  expect(x.grad)
  with may_raise():
    y = forward()
    backward(y)
    expect(y, x.grad)
examples:
  - {x: [[0], [0], [0], [0]], shows: {"gradient of x #2": [[2.54], [2.54], [2.54], [2.54]]}}
