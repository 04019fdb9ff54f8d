id: behaviours/tape/saved_input_changed
summary: An argument that backward needs is changed in place. That is right or an error.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N], placement: 0}
  scale: {shape: [4, N], placement: 0, grad: false}
forward: tanh(sin(x)) * scale
steps: |
  backward(forward())
  expect(x.grad)
  y = forward()
  scale *= 10
  with may_raise():
    backward(y)
    expect(y, x.grad)
examples:
  - x: [[0], [0], [0], [0]]
    scale: [[2], [3], [2], [3]]
    shows: {"gradient of x #2": [[4], [6], [4], [6]]}
