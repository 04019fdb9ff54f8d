id: ops/rad2deg
inputs:
  x: {shape: [...]}
forward: rad2deg(x)
backward:
  x: g * 180 / pi
examples:
  - {x: [1, -0.5], g: [1, 2], out: [57.296, -28.648], grad: {x: [57.296, 114.59]}}
