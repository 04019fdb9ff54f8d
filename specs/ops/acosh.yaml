id: ops/acosh
inputs:
  x: {shape: [...], domain: {min: 1}, complex: true}
forward: acosh(x)
backward:
  x: g / sqrt(x * x - 1)
examples:
  - {x: [1.25, 3], g: [1, 2], out: [0.69315, 1.7627], grad: {x: [1.3333, 0.70711]}}
