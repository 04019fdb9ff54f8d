id: ops/log1p
inputs:
  x: {shape: [...], domain: {above: -1}, complex: true}
forward: log1p(x)
backward:
  x: g / (1 + x)
examples:
  - {x: [0, 3], g: [1, 2], out: [0, 1.3863], grad: {x: [1, 0.5]}}
