id: behaviours/tape/two_calls_one_backward
summary: A second call does not disturb what the first has saved.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N]}
forward: sin(x) * w
steps: |
  first = forward()
  second = forward(cos(x), w)
  backward((first, second))
  expect(first, second, x.grad, w.grad)
