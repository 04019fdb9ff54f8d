id: ops/atan2
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true}
forward: atan2(x, y)
backward:
  x: g * y / (x * x + y * y)
  y: -g * x / (x * x + y * y)
examples:
  - {x: 3, y: 4, g: 1, out: 0.6435, grad: {x: 0.16, y: -0.12}}
  - {x: [0, 3], y: 4, g: [2, 1], out: [0, 0.6435], grad: {x: [0.5, 0.16], y: -0.12}}
