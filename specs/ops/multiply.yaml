id: ops/multiply
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true}
forward: multiply(x, y)
backward:
  x: g * y
  y: g * x
examples:
  - {x: [1, 2], y: 3, g: [1, 2], out: [3, 6], grad: {x: [3, 6], y: 5}}
