id: ops/imag
inputs:
  x: {shape: [...], dtype: complex}
forward: imag(x)
backward:
  x: complex(0 * g, g)
examples:
  - {x: [1+2j, -3j], g: [4, 5], out: [2, -3], grad: {x: [4j, 5j]}}
