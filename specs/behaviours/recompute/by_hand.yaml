id: behaviours/recompute/by_hand
summary: A hand-written recompute around a compiled function equals the direct call.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N], placement: 0}
  y: {shape: [4, N], placement: 0}
functions:
  body:
    takes: [x, y]
    forward: x * y + sin(x)
  again:
    takes: [x, y]
    forward: body(x, y)
    backward: vjp(body, x, y, g=g)
forward: |
  direct = body(x, y)
  by_hand = again(x, y)
  out = (by_hand, direct)
static: [body]
examples:
  - x: [[0], [0], [0], [0]]
    y: [[1], [2], [3], [4]]
    grad: {x: [[4], [6], [8], [10]], y: [[0], [0], [0], [0]]}
