id: ops/view_as_real
inputs:
  x: {shape: [...], dtype: complex}
forward: view_as_real(x)
backward:
  x: view_as_complex(g)
examples:
  - {x: [1+2j], g: [[3, 4]], out: [[1, 2]], grad: {x: [3+4j]}}
