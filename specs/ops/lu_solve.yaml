id: ops/lu_solve
dims: {N: {min: 1, max: 4}, K: {min: 1, max: 3}}
inputs:
  factors: {shape: [..., N, N], broadcast: true}
  pivots: {shape: "factors.shape[:-1]", dtype: int, domain: {min: 1, max: N}}
  b: {shape: "(..., N, K) if left else (..., K, N)", broadcast: true}
params:
  left: [true, true, false]
  adjoint: [false, true]
rarely:
  - dims: {N: 0}
  - dims: {K: 0}
forward: lu_solve(factors, pivots, b, left=left, adjoint=adjoint)
let:
  eye: tril(triu(0 * stop_gradient(factors) + 1))
  lower: tril(factors, k=-1) + eye
  upper: triu(factors)
  pairs: g @ out.mT if left else g.mT @ out
  # With factors of 1, lu_solve only swaps rows.
  swapped: lu_solve(eye, pivots, lu_solve(eye, pivots, pairs).mT)
  direct: -solve_triangular(upper.mT, pairs, upper=False)
  reverse: -solve_triangular(lower.mT, swapped, upper=True, left=False)
backward:
  factors: |
    out = (
        triu(direct) + tril(solve_triangular(lower.mT, direct @ upper.mT, upper=True), k=-1)
    ) if left != adjoint else (
        tril(reverse, k=-1) + triu(solve_triangular(upper.mT, lower.mT @ reverse, upper=False, left=False))
    )
  b: lu_solve(factors, pivots, g, left=left, adjoint=not adjoint)
examples:
  - factors: [[2, 1], [0.5, 1]]
    pivots: [2, 2]
    b: [[4], [4]]
    g: [[0], [1]]
    out: [[1], [2]]
    grad: {factors: [[0, 0], [-4, -2]], b: [[1], [-0.5]]}
