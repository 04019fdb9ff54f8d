id: behaviours/tape/call_with_another_shape
summary: One function is called on two shapes before either is differentiated.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N], placement: 0}
  longer: {shape: [6, N], placement: 0, closed: true}
  w: {shape: [N]}
forward: sin(x) * w
steps: |
  first = forward()
  second = forward(longer, w)
  backward((first, second))
  expect(first, second, x.grad, longer.grad, w.grad)
