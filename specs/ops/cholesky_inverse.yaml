id: ops/cholesky_inverse
summary: Judged on one triangle of the factor, so that no convention on the other matters.
dims: {N: {min: 1, max: 4}, BATCHED: {min: 0, max: 1}}
inputs:
  factor: {shape: "(..., N, N) if BATCHED else (N, N)"}
params:
  upper: [false, true]
rarely:
  - dims: {N: 0}
forward: |
  triangle = triu(factor) if upper else tril(factor)
  # The diagonal of a Cholesky factor is real.
  stray = tril(triu(factor - conj(factor))) / 2 if is_complex(factor) else None
  out = cholesky_inverse(triangle if stray is None else triangle - stray, upper=upper)
let:
  lower: tril(factor.mH if upper else factor)
  of_lower: tril(-out @ (g + g.mT) @ out @ lower)
backward:
  factor: of_lower.mT if upper else of_lower
band:
  # Forming the product squares the condition number.
  forward: inv(lower @ lower.mH)
examples:
  - {factor: [[1, 0], [1, 1]], g: [[1, 0], [0, 0]], out: [[2, -1], [-1, 1]], grad: {factor: [[-4, 0], [2, -2]]}}
