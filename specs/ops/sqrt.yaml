id: ops/sqrt
inputs:
  x: {shape: [...], domain: nonnegative, complex: true}
forward: sqrt(x)
backward:
  x: g / (2 * out)
examples:
  - {x: [1, 4], g: [1, 2], out: [1, 2], grad: {x: [0.5, 0.5]}}
