id: ops/log2
inputs:
  x: {shape: [...], domain: positive, complex: true}
forward: log2(x)
backward:
  x: g / (x * log(2))
examples:
  - {x: [1, 8], g: [1, 2], out: [0, 3], grad: {x: [1.4427, 0.36067]}}
