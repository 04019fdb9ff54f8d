id: behaviours/tape/second_backward_freed
summary: A second backward through a graph that was not kept is right or an error.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N]}
forward: sin(x) * w
steps: |
  y = forward()
  backward(y)
  expect(x.grad, w.grad)
  with may_raise():
    backward(y)
    expect(x.grad, w.grad)
