id: ops/acos
inputs:
  x: {shape: [...], domain: {min: -1, max: 1}, complex: true}
forward: acos(x)
backward:
  x: -g / sqrt(1 - x * x)
examples:
  - {x: [0, 0.6], g: [1, 2], out: [1.5708, 0.9273], grad: {x: [-1, -2.5]}}
