id: ops/entr
inputs:
  x: {shape: [...], domain: nonnegative}
forward: entr(x)
backward:
  x: -g * (1 + log(x))
examples:
  - {x: [1, 2], g: [1, 2], out: [0, -1.3863], grad: {x: [-1, -3.3863]}}
