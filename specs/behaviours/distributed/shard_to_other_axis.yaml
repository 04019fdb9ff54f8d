id: behaviours/distributed/shard_to_other_axis
summary: From split rows to split columns.
inputs:
  x: {shape: [4, 6], placement: 0}
forward: sin(redistribute(x * x, 1))
steps: |
  y = forward()
  backward(y)
  expect_placed(y, 1)
  expect(y, x.grad)
