id: behaviours/tape/hook_sees_the_sum
summary: A hook on a tensor with two consumers runs once, on the sum of their gradients.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N]}
forward: sin(x) * w
functions:
  squash: {takes: [gradient], forward: tanh(gradient)}
steps: |
  y = forward()
  before = watch(y)
  hook(y, squash)
  backward(sin(y) + y * y)
  expect(before, x.grad, w.grad)
