id: ops/sinc
inputs:
  x: {shape: [...]}
forward: sinc(x)
backward:
  x: g * where(x == 0, 0, (pi * x * cos(pi * x) - sin(pi * x)) / (pi * x * x))
band:
  forward: where(x == 0, 1, sin(pi * x) / (pi * x))
examples:
  - {x: [0, 0.5], g: [1, 2], out: [1, 0.63662], grad: {x: [0, -2.5465]}}
