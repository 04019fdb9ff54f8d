id: behaviours/tape/clearing
summary: Clearing one gradient leaves the other to accumulate.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N]}
forward: sin(x) * w
steps: |
  backward(forward())
  clear(w)
  expect(w.grad)
  backward(forward())
  expect(x.grad, w.grad)
