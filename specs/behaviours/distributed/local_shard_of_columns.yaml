id: behaviours/distributed/local_shard_of_columns
summary: To the local tensor and back, for a tensor that is split along its last axis.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [N, 4], placement: 1}
forward: sin(x) * x
steps: |
  outside = watch(x)
  local = to_local(x)
  expect_local(local)
  inside = watch(local)
  y = from_local(forward(local))
  expect_placed(y, like=x)
  backward(y)
  expect_local(inside)
  expect_placed(outside, like=x)
  expect(y, outside, x.grad)
