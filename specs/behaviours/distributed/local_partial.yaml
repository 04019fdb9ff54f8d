id: behaviours/distributed/local_partial
summary: From a partial sum to the local term and back. Each term gets the whole gradient.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N], placement: partial}
forward: tanh(sin(redistribute(x, 'replicate')))
steps: |
  outside = watch(x)
  local = to_local(x)
  expect_local(local)
  inside = watch(local)
  back = from_local(local * 3)
  expect_placed(back, like=x)
  y = forward(back)
  backward(y)
  expect_local(inside)
  expect_placed(outside, like=x)
  expect(y, outside, x.grad)
