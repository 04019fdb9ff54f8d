id: ops/cbrt
inputs:
  x: {shape: [...]}
forward: cbrt(x)
backward:
  x: g / (3 * out * out)
band:
  forward: sign(x) * abs(x) ** (1 / 3)
examples:
  - {x: [-8, 1], g: [3, 6], out: [-2, 1], grad: {x: [0.25, 2]}}
