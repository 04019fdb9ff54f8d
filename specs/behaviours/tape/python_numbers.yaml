id: behaviours/tape/python_numbers
summary: Python numbers keep the precision of the tensor that they meet.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
forward: sin(0.3 * x + 0.7) / 1.1
steps: |
  y = forward()
  backward(y)
  expect(y, x.grad)
