id: behaviours/tape/in_place_on_a_free_tensor
summary: A result that nothing has saved changes in place, and the gradient follows the change.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N]}
forward: sin(x) * w
steps: |
  y = forward()
  y *= 3
  y += x
  backward(y)
  expect(y, x.grad, w.grad)
examples:
  - {x: [[0], [0], [0], [0]], w: [2], grad: {x: [[7], [7], [7], [7]]}}
