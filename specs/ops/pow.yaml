id: ops/pow
inputs:
  x: {shape: [...], broadcast: true, domain: nonnegative}
  y: {shape: [...], broadcast: true}
forward: pow(x, y)
backward:
  x: g * y * x ** (y - 1)
  y: g * out * log(x)
examples:
  - {x: 2, y: 3, g: 1, out: 8, grad: {x: 12, y: 5.5452}}
  - {x: 0, y: 2, g: 1, out: 0, grad: {x: 0, y: 0}}
