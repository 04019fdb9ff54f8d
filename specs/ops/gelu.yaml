id: ops/gelu
inputs:
  x: {shape: [...]}
params:
  approximate: [none, tanh]
forward: gelu(x, approximate=approximate)
backward:
  x: |
    t = tanh(sqrt(2 / pi) * (x + 0.044715 * x ** 3))
    approximated = (1 + t + x * (1 - t * t) * sqrt(2 / pi) * (1 + 0.134145 * x * x)) / 2
    exact = (1 + erf(x / sqrt(2))) / 2 + x * exp(-x * x / 2) / sqrt(2 * pi)
    out = g * (approximated if approximate == "tanh" else exact)
band:
  forward: |
    t = tanh(sqrt(2 / pi) * (x + 0.044715 * x ** 3))
    out = x / 2 * (1 + (t if approximate == "tanh" else erf(x / sqrt(2))))
examples:
  - {x: [0, 1], g: [1, 2], out: [0, 0.8413], grad: {x: [0.5, 2.1666]}}
