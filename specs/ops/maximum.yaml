id: ops/maximum
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true}
forward: maximum(x, y)
backward:
  x: where(x > y, g, 0)
  y: where(x > y, 0, g)
examples:
  - {x: [1, 5], y: 3, g: [1, 2], out: [3, 5], grad: {x: [0, 2], y: 1}}
  - {x: [5, 1], y: 3, g: [1, 2], out: [5, 3], grad: {x: [1, 0], y: 2}}
