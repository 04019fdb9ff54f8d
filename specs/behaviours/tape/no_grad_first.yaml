id: behaviours/tape/no_grad_first
summary: A call under no_grad does not take the gradient from a later, ordinary call.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N]}
forward: sin(x) * w
steps: |
  with no_grad():
    first = forward()
  y = forward() + x
  backward(y)
  expect(first, y, x.grad, w.grad)
