id: ops/conj
inputs:
  x: {shape: [...]}
forward: conj(x)
backward:
  x: conj(g)
examples:
  - {x: [1, -2], g: [3, 4], out: [1, -2], grad: {x: [3, 4]}}
