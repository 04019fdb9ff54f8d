id: behaviours/tape/hook_order
summary: Hooks run in the order of their registration, each on what the one before returned.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N]}
forward: sin(x) * w
functions:
  double: {takes: [gradient], forward: gradient * 2}
  shift: {takes: [gradient], forward: gradient + 1}
steps: |
  y = forward()
  hook(y, double)
  hook(y, shift)
  backward(y)
  expect(x.grad, w.grad)
examples:
  - {x: [[0], [0], [0], [0]], w: [1], grad: {x: [[3], [3], [3], [3]]}}
