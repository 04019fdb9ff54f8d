id: ops/view_as_complex
inputs:
  x: {shape: [..., 2]}
forward: view_as_complex(x)
backward:
  x: view_as_real(g)
examples:
  - {x: [[1, 2]], g: [3+4j], out: [1+2j], grad: {x: [[3, 4]]}}
