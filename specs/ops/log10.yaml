id: ops/log10
inputs:
  x: {shape: [...], domain: positive, complex: true}
forward: log10(x)
backward:
  x: g / (x * log(10))
examples:
  - {x: [1, 100], g: [1, 2], out: [0, 2], grad: {x: [0.43429, 0.0086859]}}
