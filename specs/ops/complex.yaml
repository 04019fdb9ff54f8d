id: ops/complex
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true}
forward: complex(x, y)
backward:
  x: real(g)
  y: imag(g)
examples:
  - {x: [1, 2], y: 3, g: [4+5j, 6j], out: [1+3j, 2+3j], grad: {x: [4, 0], y: 11}}
