id: behaviours/recompute/dropout_in_two_regions
summary: Each of two calls of a region finds its own mask again, though backward meets them in reverse.
dims: {N: {min: 4, max: 8}}
inputs:
  x: {shape: [4, N], placement: 0}
  y: {shape: [4, N], placement: 0}
functions:
  region:
    takes: [x]
    forward: |
      dropped = dropout(exp(x), p=0.5)
      out = (sin(dropped), dropped)
forward: |
  first, first_draw = region(x)
  second, second_draw = region(y)
  out = (first + 2 * second, first_draw, second_draw)
recompute: [region]
steps: |
  total, first_draw, second_draw = forward()
  backward(total)
  expect(total, first_draw, second_draw, x.grad, y.grad)
