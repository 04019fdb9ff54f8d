id: ops/remainder
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true}
forward: remainder(x, y)
backward:
  x: g
  y: -g * floor(x / y)
band:
  forward: x - y * floor(x / y)
examples:
  - {x: [7, -7], y: 3, g: [1, 2], out: [1, 2], grad: {x: [1, 2], y: 4}}
