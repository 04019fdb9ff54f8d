id: behaviours/distributed/local_on_a_2x2_mesh
summary: From a tensor that is split along two axes of a mesh to the local tensor and back.
mesh: [2, 2]
inputs:
  x: {shape: [4, 6], placement: [0, 1]}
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
