id: behaviours/tape/hook_on_an_input
summary: A hook on an input replaces each pass's gradient, and not what has accumulated.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N]}
forward: sin(x) * w
functions:
  squash: {takes: [gradient], forward: tanh(gradient)}
steps: |
  hook(x, squash)
  backward(forward())
  backward(forward())
  expect(x.grad, w.grad)
examples:
  - {x: [[0], [0], [0], [0]], w: [1], grad: {x: [[1.523], [1.523], [1.523], [1.523]]}}
