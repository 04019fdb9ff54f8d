id: ops/svdvals
dims: {M: {min: 1, max: 5}, N: {min: 1, max: 5}, CUBED: {min: 0, max: 1}}
inputs:
  x: {shape: [..., M, N]}
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
# The sum of cubes has a derivative even where singular values repeat or vanish.
forward: |
  s = svdvals(x)
  out = sum(s * s * s, axis=-1) if CUBED else s
backward:
  x: |
    u, s, vh = svd(x, full_matrices=False)
    out = (u * (3 * g[..., None] * s * s if CUBED else g)[..., None, :]) @ vh
band: {backward: false}
examples:
  - {x: [[3], [4]], CUBED: 0, g: [1], out: [5], grad: {x: [[0.6], [0.8]]}}
