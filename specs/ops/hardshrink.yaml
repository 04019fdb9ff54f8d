id: ops/hardshrink
inputs:
  x: {shape: [...]}
params:
  lambd: [0.5, 0.3, 1.0, 0.0]
rarely:
  - params: {lambd: -0.5}
forward: hardshrink(x, lambd=lambd)
backward:
  x: where(abs(x) > lambd, g, 0)
examples:
  - {x: [-2, 0.5, 3], lambd: 1.0, g: [1, 2, 3], out: [-2, 0, 3], grad: {x: [1, 0, 3]}}
