id: ops/cholesky
summary: Judged on x @ x.mH, so that no convention on triangles matters.
dims: {N: {min: 1, max: 5}, K: {min: N, max: N + 2}}
inputs:
  x: {shape: [..., N, K]}
params:
  upper: [false, true]
rarely:
  - dims: {N: 0}
forward: cholesky(x @ x.mH, upper=upper)
backward:
  x: |
    lower = out.mT if upper else out
    pulled = lower.mT @ (g.mT if upper else g)
    out = inv(lower).mT @ (tril(pulled) + tril(pulled, k=-1).mT) @ inv(lower) @ x
band: {backward: false}
examples:
  - {x: [[3, 4]], g: [[1]], out: [[5]], grad: {x: [[0.6, 0.8]]}}
