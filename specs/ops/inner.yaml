id: ops/inner
dims:
  A: {min: 1, max: 4}
  B: {min: 1, max: 3}
  N: {min: 1, max: 9}
  FORM: {min: 0, max: 7}  # 0: x is a scalar, 1: y is.
inputs:
  x: {shape: "() if FORM == 0 else (..., N)"}
  y: {shape: "((A, N), (), (N,), (N,), (A, N), (A, N), (A, N), (B, A, N))[FORM]"}
rarely:
  - dims: {N: 0}
  - dims: {A: 0, FORM: 4}
forward: inner(x, y)
examples:
  - {x: [1, 2], y: [[3, 4], [5, 6]], g: [1, 2], out: [11, 17], grad: {x: [13, 16], y: [[1, 2], [2, 4]]}}
  - {x: 2, y: [3, 4], g: [1, 2], out: [6, 8], grad: {x: 11, y: [2, 4]}}
