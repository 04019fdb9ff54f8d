id: ops/frac
inputs:
  x: {shape: [...]}
forward: frac(x)
backward:
  x: g
examples:
  - {x: [-1.25, 2.5, 3], g: [1, 2, 3], out: [-0.25, 0.5, 0], grad: {x: [1, 2, 3]}}
