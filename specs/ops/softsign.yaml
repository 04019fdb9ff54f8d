id: ops/softsign
inputs:
  x: {shape: [...]}
forward: softsign(x)
let:
  divisor: 1 + abs(x)
backward:
  x: g / divisor - g * abs(x) / (divisor * divisor)
examples:
  - {x: [-1, 3], g: [1, 2], out: [-0.5, 0.75], grad: {x: [0.25, 0.125]}}
