id: ops/asinh
inputs:
  x: {shape: [...]}
forward: asinh(x)
backward:
  x: g / sqrt(x * x + 1)
examples:
  - {x: [0, 0.75], g: [1, 2], out: [0, 0.69315], grad: {x: [1, 1.6]}}
