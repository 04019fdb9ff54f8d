id: ops/ndtr
inputs:
  x: {shape: [...]}
forward: ndtr(x)
backward:
  x: g * exp(-x * x / 2) / sqrt(2 * pi)
band:
  forward: (1 + erf(x / sqrt(2))) / 2
examples:
  - {x: [0, 1], g: [1, 2], out: [0.5, 0.84134], grad: {x: [0.39894, 0.48394]}}
