id: behaviours/tape/stopped_call_first
summary: A call on stopped arguments does not decide what a later call differentiates.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N]}
forward: sin(x) * w
steps: |
  first = forward(stop_gradient(x), w)
  second = forward()
  backward((first, second))
  expect(first, second, x.grad, w.grad)
