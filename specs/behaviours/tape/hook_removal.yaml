id: behaviours/tape/hook_removal
summary: A hook that is removed no longer runs, and the others stay.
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
  first = hook(y, double)
  hook(y, shift)
  unhook(first)
  backward(y)
  expect(x.grad, w.grad)
examples:
  - {x: [[0], [0], [0], [0]], w: [1], grad: {x: [[2], [2], [2], [2]]}}
