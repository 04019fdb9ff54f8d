id: ops/real
inputs:
  x: {shape: [...], dtype: complex}
forward: real(x)
backward:
  x: complex(g, 0 * g)
examples:
  - {x: [1+2j, -3j], g: [4, 5], out: [1, 0], grad: {x: [4, 5]}}
