id: behaviours/tape/no_grad_result_is_constant
summary: What a call under no_grad returns has no history, also after an ordinary call.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N]}
forward: sin(x) * w
steps: |
  y = forward()
  with no_grad():
    constant = forward()
  backward(y * constant)
  expect(x.grad, w.grad)
