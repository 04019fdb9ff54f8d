id: ops/hardswish
inputs:
  x: {shape: [...]}
forward: hardswish(x)
backward:
  x: g * where(x < -3, 0, where(x > 3, 1, x / 3 + 0.5))
band:
  forward: x * clip(x / 6 + 0.5, 0, 1)
examples:
  - {x: [-4, 1.5, 4], g: [1, 2, 3], out: [0, 1.125, 4], grad: {x: [0, 2, 3]}}
