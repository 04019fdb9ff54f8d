id: ops/atanh
inputs:
  x: {shape: [...], domain: {above: -1, below: 1}, complex: true}
forward: atanh(x)
backward:
  x: g / (1 - x * x)
examples:
  - {x: [0, 0.5], g: [1, 2], out: [0, 0.54931], grad: {x: [1, 2.6667]}}
