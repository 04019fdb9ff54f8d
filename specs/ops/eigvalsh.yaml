id: ops/eigvalsh
summary: Judged on x + x.mH, so that no convention on triangles matters, and in no given order.
dims: {N: {min: 1, max: 5}, CUBED: {min: 0, max: 1}}
inputs:
  x: {shape: [..., N, N]}
rarely:
  - dims: {N: 0}
# The sum of cubes has a derivative even where eigenvalues repeat.
forward: |
  w = eigvalsh(x + x.mH)
  out = sum(w * w * w, axis=-1) if CUBED else sort(w)
backward:
  x: |
    a = x + x.mT
    v = eigh(a)[1]
    out = 6 * g[..., None, None] * (a @ a) if CUBED else 2 * (v * g[..., None, :]) @ v.mT
band: {backward: false}
examples:
  - {x: [[1, 1], [0, 1]], CUBED: 0, g: [1, 2], out: [1, 3], grad: {x: [[3, 1], [1, 3]]}}
