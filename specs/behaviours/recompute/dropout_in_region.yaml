id: behaviours/recompute/dropout_in_region
summary: A region draws the same mask when it runs again.
dims: {N: {min: 4, max: 8}}
inputs:
  x: {shape: [4, N], placement: 0}
  w: {shape: [4, N], placement: 0}
forward: |
  dropped = dropout(exp(x), p=0.5)
  out = (sin(dropped) * w, dropped)
steps: |
  y, dropped = forward()
  backward(y)
  expect(y, dropped, x.grad, w.grad)
