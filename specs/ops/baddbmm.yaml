id: ops/baddbmm
dims:
  B: {min: 1, max: 3}
  M: {min: 1, max: 5}
  K: {min: 0, max: 9}
  N: {min: 1, max: 5}
  FORM: {min: 0, max: 11}
inputs:
  x:
    shape: >-
      ((B, M, N), (B, M, N), (B, M, N), (1, M, N), (B, 1, N), (B, M, 1), (1, 1, N), (B, 1, 1), (1, 1, 1), (M, N), (N,), ())[FORM]
  a: {shape: [B, M, K]}
  b: {shape: [B, K, N]}
params:
  beta: [1.0, 1.0, 0.0, 0.1, -2.0]
  alpha: [1.0, 1.0, 0.0, 0.3, -1.5, 2.0]
rarely:
  - dims: {B: 0}
  - dims: {M: 0}
  - dims: {N: 0}
forward: baddbmm(x, a, b, beta=beta, alpha=alpha)
backward:
  x: beta * g
  a: alpha * (g @ b.mT)
  b: alpha * (a.mT @ g)
examples:
  - x: [[[1]], [[2]]]
    a: [[[1, 2]], [[0, 1]]]
    b: [[[3], [4]], [[5], [6]]]
    beta: 0.5
    alpha: 2.0
    g: [[[1]], [[2]]]
    out: [[[22.5]], [[13]]]
    grad: {x: [[[0.5]], [[1]]], a: [[[6, 8]], [[20, 24]]], b: [[[2], [4]], [[0], [4]]]}
