id: ops/logaddexp
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true}
forward: logaddexp(x, y)
backward:
  x: g * exp(x - out)
  y: g * exp(y - out)
band:
  forward: maximum(x, y) + log1p(exp(-abs(x - y)))
examples:
  - {x: 0, y: 0, g: 1, out: 0.6931, grad: {x: 0.5, y: 0.5}}
