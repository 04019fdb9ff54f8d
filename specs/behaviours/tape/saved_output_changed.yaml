id: behaviours/tape/saved_output_changed
summary: A result that backward needs is changed in place. That is right or an error.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
forward: tanh(x)
steps: |
  backward(forward())
  expect(x.grad)
  y = forward()
  with may_raise():
    y += 1
    backward(y)
    expect(y, x.grad)
