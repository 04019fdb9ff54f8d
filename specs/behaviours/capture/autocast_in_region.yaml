id: behaviours/capture/autocast_in_region
summary: A matrix product under autocast, whose backward runs after autocast has ended.
dims: {N: {min: 2, max: 4}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N, N], dtype: float32}
forward: |
  product = astype(x, dtype='float32') @ w
  out = astype(sin(product), dtype='float32')
steps: |
  with autocast('bfloat16'):
    out = forward()
  backward(out)
  expect(out, x.grad, w.grad)
capture: true
