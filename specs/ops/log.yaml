id: ops/log
inputs:
  x: {shape: [...], domain: positive, complex: true}
forward: log(x)
backward:
  x: g / x
examples:
  - {x: [1, 4], g: [1, 2], out: [0, 1.3863], grad: {x: [1, 0.5]}}
