id: ops/dot
dims: {N: {min: 1, max: 9}}
inputs:
  x: {shape: [N]}
  y: {shape: [N]}
rarely:
  - dims: {N: 0}
forward: dot(x, y)
backward:
  x: g * y
  y: g * x
examples:
  - {x: [1, 2], y: [3, 4], g: 2, out: 11, grad: {x: [6, 8], y: [2, 4]}}
