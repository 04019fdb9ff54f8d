id: ops/divide
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true}
forward: divide(x, y)
backward:
  x: g / y
  y: -g * x / (y * y)
examples:
  - {x: [1, 3], y: 2, g: [1, 2], out: [0.5, 1.5], grad: {x: [0.5, 1], y: -1.75}}
