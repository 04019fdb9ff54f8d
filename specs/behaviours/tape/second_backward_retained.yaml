id: behaviours/tape/second_backward_retained
summary: A graph that is kept can be run backward again, with another cotangent.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N]}
forward: sin(x) * w
steps: |
  y = forward()
  backward(y, retain_graph=True)
  expect(x.grad, w.grad)
  backward(y)
  expect(x.grad, w.grad)
