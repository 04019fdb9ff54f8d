id: behaviours/distributed/local_replicate
summary: From a replica to the local tensor and back. The gradient is not counted once a rank.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N], placement: replicate}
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
