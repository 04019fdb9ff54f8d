id: ops/diag_embed
dims: {N: {min: 1, max: 4}}
inputs:
  x: {shape: [..., N]}
params:
  offset: {min: -2, max: 2}
  axis1: {min: -x.ndim - 1, max: x.ndim}
  axis2: {min: -x.ndim - 1, max: x.ndim}
rarely:
  - dims: {N: 0}
forward: diag_embed(x, offset=offset, axis1=axis1, axis2=axis2)
backward:
  x: diagonal(g, offset=offset, axis1=axis1, axis2=axis2)
examples:
  - {x: [7], offset: -1, g: [[1, 2], [3, 4]], out: [[0, 0], [7, 0]], grad: {x: [3]}}
