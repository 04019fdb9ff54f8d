id: ops/expand_dims
inputs:
  x: {shape: [...]}
params:
  axis: {min: -x.ndim - 1, max: x.ndim}
forward: expand_dims(x, axis=axis)
backward:
  x: squeeze(g, axis=axis)
examples:
  - {x: [1, 2], axis: -1, g: [[3], [4]], out: [[1], [2]], grad: {x: [3, 4]}}
