id: ops/matmul
dims:
  M: {min: 1, max: 5}
  K: {min: 0, max: 9}
  N: {min: 1, max: 5}
  FORM: {min: 0, max: 7}  # 5: x is a vector, 6: y is, 7: both are.
inputs:
  x: {shape: "(K,) if FORM == 5 or FORM == 7 else (..., M, K)", broadcast: true}
  y: {shape: "(K,) if FORM >= 6 else (..., K, N)", broadcast: true}
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
forward: matmul(x, y)
let:
  columns: expand_dims(g, axis=-1) if y.ndim == 1 else g
  full: expand_dims(columns, axis=-2) if x.ndim == 1 else columns
  pulled: (expand_dims(x, axis=1) if x.ndim == 1 else x.mT) @ full
backward:
  x: full @ (expand_dims(y, axis=0) if y.ndim == 1 else y.mT)
  y: pulled[..., 0] if y.ndim == 1 else pulled
examples:
  - {x: [[1, 2]], y: [[3], [4]], g: [[2]], out: [[11]], grad: {x: [[6, 8]], y: [[2], [4]]}}
  - {x: [[[1, 2]], [[3, 4]]], y: [[3], [4]], g: [[[2]], [[1]]], out: [[[11]], [[25]]], grad: {y: [[5], [8]]}}
