id: ops/flip
inputs:
  x: {shape: [...]}
params:
  axis: {axes_of: x}
forward: flip(x, axis=axis)
backward:
  x: flip(g, axis=axis)
examples:
  - {x: [1, 2, 3], g: [4, 5, 6], out: [3, 2, 1], grad: {x: [6, 5, 4]}}
