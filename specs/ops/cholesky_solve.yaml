id: ops/cholesky_solve
summary: Judged on one triangle of the factor, so that no convention on the other matters.
dims: {N: {min: 1, max: 4}, K: {min: 1, max: 3}}
inputs:
  b: {shape: [..., N, K], broadcast: true}
  factor: {shape: [..., N, N], broadcast: true}
params:
  upper: [false, true]
rarely:
  - dims: {N: 0}
  - dims: {K: 0}
forward: |
  triangle = triu(factor) if upper else tril(factor)
  # The diagonal of a Cholesky factor is real.
  stray = tril(triu(factor - conj(factor))) / 2 if is_complex(factor) else None
  out = cholesky_solve(b, triangle if stray is None else triangle - stray, upper=upper)
let:
  lower: tril(factor.mH if upper else factor)
  pulled: cholesky_solve(g, lower)
  of_lower: tril(-(pulled @ out.mT + out @ pulled.mT) @ lower)
backward:
  b: pulled
  factor: of_lower.mT if upper else of_lower
examples:
  - b: [[3], [5]]
    factor: [[1, 0], [1, 1]]
    g: [[1], [0]]
    out: [[1], [2]]
    grad: {b: [[2], [-1]], factor: [[-7, 0], [1, 4]]}
