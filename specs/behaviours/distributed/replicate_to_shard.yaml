id: behaviours/distributed/replicate_to_shard
summary: Splitting a replica. Every rank ends up with the whole gradient.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N], placement: replicate}
forward: sin(redistribute(x * x, 0))
steps: |
  y = forward()
  backward(y)
  expect_placed(y, 0)
  expect(y, x.grad)
