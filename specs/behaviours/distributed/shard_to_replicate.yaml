id: behaviours/distributed/shard_to_replicate
summary: Gathering a split tensor. Its gradient is split again.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N], placement: 0}
forward: sin(redistribute(x * x, 'replicate'))
steps: |
  y = forward()
  backward(y)
  expect_placed(y, 'replicate')
  expect_placed(x.grad, like=x)
  expect(y, x.grad)
