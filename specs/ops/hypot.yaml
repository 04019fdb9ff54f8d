id: ops/hypot
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true}
forward: hypot(x, y)
backward:
  x: g * x / out
  y: g * y / out
examples:
  - {x: 3, y: -4, g: 1, out: 5, grad: {x: 0.6, y: -0.8}}
