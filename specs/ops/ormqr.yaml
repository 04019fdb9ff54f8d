id: ops/ormqr
dims: {M: {min: 1, max: 5}, N: {min: 1, max: 4}, K: {min: 1, max: 3}}
inputs:
  x: {shape: [..., M, N]}
  tau: {shape: [..., "min(M, N)"]}
  other: {shape: "(..., M, K) if left else (..., K, M)"}
params:
  left: [true, false]
  transpose: [false, true]
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
  - dims: {K: 0}
forward: ormqr(x, tau, other, left=left, transpose=transpose)
let:
  # The product of the reflectors is I - v @ t @ v.mT. Its cotangent is rows @ columns.mT.
  stored: x[..., :tau.shape[-1]]
  unit: tril(triu(0 * stop_gradient(stored) + 1))
  v: tril(stored, k=-1) + unit
  overlaps: triu(v.mH @ v, k=1)
  coupling: tau[..., None] * overlaps
  t: solve_triangular(coupling, diag_embed(tau), upper=True, unitriangular=True)
  # Frameworks undo one reflector after another, which magnifies errors by their condition numbers.
  stretch: 1 - tau * sum(v * conjugated(v), axis=-2)
  conditions: sqrt((square(abs(stretch)) + 1 / square(abs(stretch))) / 2)
  # The quotient is 1. Its slope stands for that of the undoing, which cancels in a second derivative.
  growth: prod(conditions * square(stretch / stop_gradient(stretch)), axis=-1)[..., None, None]
  total: sum(g, axis=(-2, -1), keepdims=True)
  blurred: g + growth * g + sum(growth * g, axis=(-2, -1), keepdims=True) - growth * (g + total)
  rows: (other if transpose else blurred) if left else (blurred if transpose else other).mT
  columns: (blurred if transpose else other) if left else (other if transpose else blurred).mT
  pulled: solve_triangular(coupling.mT, -(v.mT @ rows) @ (columns.mT @ v), upper=False, unitriangular=True)
  of_overlaps: triu(-tau[..., None] * (pulled @ t.mT), k=1)
  of_v: v @ (of_overlaps + of_overlaps.mT) - rows @ (columns.mT @ v @ t.mT) - columns @ (rows.mT @ v @ t)
backward:
  x: concat([tril(of_v, k=-1), 0 * x[..., tau.shape[-1]:]], axis=-1)
  tau: diagonal(pulled - pulled @ t.mT @ overlaps.mT, axis1=-2, axis2=-1)
  other: ormqr(x, tau, g, left=left, transpose=not transpose)
examples:
  - x: [[9, 9], [2, 9]]
    tau: [0.4, 2]
    other: [[1], [1]]
    g: [[1], [0]]
    out: [[1.4], [-0.2]]
    grad: {x: [[0, 0], [0.4, 0]], tau: [1, 0.8], other: [[0.6], [0.8]]}
