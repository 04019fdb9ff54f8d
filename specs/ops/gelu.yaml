id: ops/gelu
inputs:
  x: {shape: [...]}
params:
  approximate: [none, tanh]
forward: gelu(x, approximate=approximate)
let:
  t: tanh(sqrt(2 / pi) * (x + 0.044715 * x ** 3))
  gate: (1 + (t if approximate == "tanh" else erf(x / sqrt(2)))) / 2
  tanh_slope: (1 - t * t) * (1 + 0.134145 * x * x)
backward:
  x: g * (gate + x * (tanh_slope if approximate == "tanh" else exp(-x * x / 2)) / sqrt(2 * pi))
band:
  forward: x * gate
examples:
  - {x: [0, 1], g: [1, 2], out: [0, 0.8413], grad: {x: [0.5, 2.1666]}}
