id: behaviours/custom/explicit_cotangents
summary: The cotangents of a custom function's outputs are tensors of the program.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N], placement: 0}
  u: {shape: [4, N], placement: 0, grad: false, closed: true}
  v: {shape: [4, N], placement: 0, grad: false, closed: true}
functions:
  pair:
    takes: [x]
    forward: (sin(x), x * x)
    backward: {x: "g[0] * cos(x) + 2 * g[1] * x"}
forward: pair(tanh(x))
steps: |
  first, second = forward()
  backward((first, second), g=(u, v))
  expect(first, second, x.grad)
