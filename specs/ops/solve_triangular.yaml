id: ops/solve_triangular
dims: {N: {min: 1, max: 4}, K: {min: 1, max: 3}}
inputs:
  a: {shape: [..., N, N], broadcast: true}  # Full, though only one triangle may be read.
  b: {shape: "(..., N, K) if left else (..., K, N)", broadcast: true}
params:
  upper: [false, true]
  left: [true, true, false]
  unitriangular: [false, false, true]
rarely:
  - dims: {N: 0}
  - dims: {K: 0}
forward: solve_triangular(a, b, upper=upper, left=left, unitriangular=unitriangular)
let:
  pulled: solve_triangular(a.mT, g, upper=not upper, left=left, unitriangular=unitriangular)
backward:
  a: |
    full = -pulled @ out.mT if left else -out.mT @ pulled
    last = -1 if unitriangular else 0
    out = tril(full.mT, k=last).mT if upper else tril(full, k=last)
  b: pulled
examples:
  - a: [[2, 9], [1, 4]]
    b: [[2], [9]]
    upper: false
    g: [[1], [4]]
    out: [[1], [2]]
    grad: {a: [[0, 0], [-1, -2]], b: [[0], [1]]}
