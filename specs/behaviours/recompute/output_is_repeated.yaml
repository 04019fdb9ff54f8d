id: behaviours/recompute/output_is_repeated
summary: A region returns one tensor twice, and each copy gets its own cotangent.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
forward: |
  y = sin(x) * x
  out = (y, y)
steps: |
  first, second = forward()
  backward((first, second))
  expect(first, second, x.grad)
