id: ops/xlogy
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true, domain: nonnegative}
forward: xlogy(x, y)
backward:
  x: g * log(y)
  y: g * x / y
examples:
  - {x: [0, 3], y: 2, g: [1, 2], out: [0, 2.0794], grad: {x: [0.6931, 1.3863], y: 3}}
