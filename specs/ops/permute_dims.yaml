id: ops/permute_dims
inputs:
  x: {shape: [...]}
params:
  axes: {permutation_of: x}
forward: permute_dims(x, axes=axes)
examples:
  - {x: [[1, 2]], axes: [1, 0], g: [[3], [4]], out: [[1], [2]], grad: {x: [[3, 4]]}}
