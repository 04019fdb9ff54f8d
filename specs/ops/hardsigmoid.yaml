id: ops/hardsigmoid
inputs:
  x: {shape: [...]}
forward: hardsigmoid(x)
backward:
  x: g * (abs(x) < 3) / 6
band:
  forward: clip(x / 6 + 0.5, 0, 1)
examples:
  - {x: [-4, 1.5, 4], g: [1, 2, 3], out: [0, 0.75, 1], grad: {x: [0, 0.33333, 0]}}
