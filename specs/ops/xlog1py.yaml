id: ops/xlog1py
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true, domain: {min: -1}}
forward: xlog1py(x, y)
backward:
  x: g * log1p(y)
  y: g * x / (1 + y)
examples:
  - {x: [0, 3], y: 1, g: [1, 2], out: [0, 2.0794], grad: {x: [0.6931, 1.3863], y: 3}}
