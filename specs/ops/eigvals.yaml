id: ops/eigvals
summary: Judged on sums over the eigenvalues, which are free of their order.
dims: {N: {min: 1, max: 4}, FORM: {min: 0, max: 2}}
inputs:
  x: {shape: [..., N, N]}
rarely:
  - dims: {N: 0}
forward: |
  w = eigvals(x)
  out = sum((w * w * w, w * conj(w), w * w * conj(w))[FORM], axis=-1)
examples:
  - {x: [[1, 3], [0, 2]], FORM: 0, g: 1, out: 9, grad: {x: [[3, 0], [27, 12]]}}
