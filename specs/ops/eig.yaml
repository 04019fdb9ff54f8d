id: ops/eig
summary: Judged on sums over the eigenvectors, which are free of their phase and order.
dims: {N: {min: 1, max: 4}, FORM: {min: 0, max: 3}}
inputs:
  x: {shape: [..., N, N]}
rarely:
  - dims: {N: 0}
forward: |
  w, v = eig(x)
  overlap = v @ v.mH
  weighed = (v * w[..., None, :]) @ v.mH
  cubes = sum(w * w * w, axis=-1)
  out = (overlap, weighed, cubes, (cubes, overlap))[FORM]
examples:
  - {x: [[1, 1], [0, 2]], FORM: 0, g: [[1, 0], [0, 0]], out: [[1.5, 0.5], [0.5, 0.5]], grad: {x: [[0.5, 0.5], [-0.5, -0.5]]}}
