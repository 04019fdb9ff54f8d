id: behaviours/custom/second_order
summary: A custom backward is differentiated in turn, through the input that it saved.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
functions:
  cube:
    takes: [x]
    forward: x * x * x
    backward: {x: 3 * g * x * x}
forward: cube(x)
steps: |
  slope = grad(forward(), x)
  backward(slope * x)
  expect(slope, x.grad)
examples:
  - {x: [[1], [2], [1], [2]], grad: {x: [[9], [36], [9], [36]]}}
