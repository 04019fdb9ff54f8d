id: ops/reshape
inputs:
  x: {shape: [...]}
params:
  shape: {reshape_of: x}
forward: reshape(x, shape=shape)
backward:
  x: reshape(g, shape=x.shape)
examples:
  - {x: [[1, 2], [3, 4]], shape: [-1], g: [5, 6, 7, 8], out: [1, 2, 3, 4], grad: {x: [[5, 6], [7, 8]]}}
