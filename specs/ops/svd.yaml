id: ops/svd
summary: Judged on s, on the squared sizes of u and vh, and on their product, which are free of sign and phase.
dims: {M: {min: 1, max: 4}, N: {min: 1, max: 4}, FORM: {min: 0, max: 6}}
inputs:
  x: {shape: [..., M, N]}
params:
  full_matrices: [false, false, true]
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
# The sum of cubes has a derivative even where singular values repeat or vanish.
forward: |
  left, s, right = svd(x, full_matrices=full_matrices)
  u = left[..., :N] if full_matrices and M > N else left
  vh = right[..., :M, :] if full_matrices and M < N else right
  of_u, of_v = u * conjugated(u), vh * conjugated(vh)
  out = (s, sum(s * s * s, axis=-1), of_u, of_v, (of_u, s, of_v), u @ vh, (u @ vh, s))[FORM]
examples:
  - {x: [[3, 0], [0, -4]], FORM: 0, g: [1, 2], out: [4, 3], grad: {x: [[2, 0], [0, -1]]}}
