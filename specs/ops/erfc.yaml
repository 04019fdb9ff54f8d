id: ops/erfc
inputs:
  x: {shape: [...]}
forward: erfc(x)
backward:
  x: g * exp(-x * x) * (-2 / sqrt(pi))
band:
  forward: erfc(where(x > 1, sqrt(x * x), x))  # The tail is built on exp(-x * x).
examples:
  - {x: [0, 1], g: [1, 2], out: [1, 0.1573], grad: {x: [-1.1284, -0.83021]}}
