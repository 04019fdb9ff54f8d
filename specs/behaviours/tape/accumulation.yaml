id: behaviours/tape/accumulation
summary: Two backward passes add up in a gradient.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N]}
forward: sin(x) * w
steps: |
  backward(forward())
  expect(x.grad, w.grad)
  backward(forward())
  expect(x.grad, w.grad)
examples:
  - x: [[0], [0], [0], [0]]
    w: [3]
    shows: {gradient of x: [[3], [3], [3], [3]], "gradient of x #2": [[6], [6], [6], [6]]}
