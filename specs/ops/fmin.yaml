id: ops/fmin
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true}
forward: fmin(x, y)
backward:
  x: where(x < y, g, 0)
  y: where(x < y, 0, g)
examples:
  - {x: [1, 5], y: 3, g: [1, 2], out: [1, 3], grad: {x: [1, 0], y: 2}}
