id: ops/copysign
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true}
forward: copysign(x, y)
backward:
  x: g * out / x
  y: 0
examples:
  - {x: [2, -3], y: [-1, -5], g: [1, 2], out: [-2, -3], grad: {x: [-1, 2], y: [0, 0]}}
  - {x: 2, y: [-1, 5], g: [1, 3], out: [-2, 2], grad: {x: 2, y: [0, 0]}}
