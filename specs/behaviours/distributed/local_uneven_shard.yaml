id: behaviours/distributed/local_uneven_shard
summary: To the local tensor and back, where one rank holds more rows than the other.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [5, N], placement: 0}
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
