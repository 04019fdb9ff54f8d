id: ops/eigh
summary: Judged on x + x.mH, through quantities that are free of sign, phase and order.
dims: {N: {min: 1, max: 4}, FORM: {min: 0, max: 5}}
inputs:
  x: {shape: [..., N, N]}
rarely:
  - dims: {N: 0}
# The sum of cubes has a derivative even where eigenvalues repeat.
forward: |
  w, v = eigh(x + x.mH)
  shares = v * conjugated(v)
  overlap = shares @ shares.mT
  weighed = (shares * w[..., None, :]) @ shares.mT
  squared = (v * (w * w)[..., None, :]) @ v.mH
  out = (sort(w), sum(w * w * w, axis=-1), overlap, (sort(w), overlap), weighed, squared)[FORM]
examples:
  - {x: [[1, 1], [0, 1]], FORM: 0, g: [1, 2], out: [1, 3], grad: {x: [[3, 1], [1, 3]]}}
