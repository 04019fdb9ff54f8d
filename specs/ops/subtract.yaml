id: ops/subtract
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true}
forward: subtract(x, y)
backward:
  x: g
  y: -g
examples:
  - {x: [1, 2], y: 3, g: [1, 2], out: [-2, -1], grad: {x: [1, 2], y: -3}}
