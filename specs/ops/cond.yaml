id: ops/cond
dims: {M: {min: 1, max: 4}, N: {min: 1, max: 4}}
inputs:
  x: {shape: "(..., M, N) if p is None or p == 2 or p == -2 else (..., N, N)"}
params:
  p: [null, 2, -2, fro, nuc, 1, -1, .inf, -.inf]
rarely:
  - dims: {N: 0}
forward: cond(x, p=p)
band:
  forward: |
    out = (
        sqrt(sum(real(x * conj(x)), axis=(-2, -1))) * sqrt(sum(real(inv(x) * conj(inv(x))), axis=(-2, -1)))
    ) if p == 'fro' and x.size else cond(x, p=p)
examples:
  - {x: [[4, 0], [0, -2]], g: 1, out: 2, grad: {x: [[0.5, 0], [0, 1]]}}
  - {x: [[2, 0], [0, 1]], p: fro, g: 1, out: 2.5, grad: {x: [[0.75, 0], [0, -1.5]]}}
