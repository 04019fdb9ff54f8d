id: ops/pixel_shuffle
dims:
  RANK: {min: 3, max: 7}
  A: {min: 1, max: 2}
  B: {min: 1, max: 2}
  C: {min: 1, max: 2}
  H: {min: 1, max: 3}
  W: {min: 1, max: 4}
inputs:
  # Most draws have the usual four axes.
  x: {shape: "(A, B, C * upscale_factor ** 2, H, W)[-(RANK if RANK < 6 else 4):]"}
params:
  upscale_factor: [2, 2, 3, 1]
rarely:
  - dims: {B: 0, RANK: 4}
  - dims: {C: 0}
  - dims: {H: 0}
forward: pixel_shuffle(x, upscale_factor=upscale_factor)
backward:
  x: |
    planes = x.size // max(x.shape[-2] * x.shape[-1] * upscale_factor ** 2, 1)
    blocks = reshape(g, shape=(planes, x.shape[-2], upscale_factor, x.shape[-1], upscale_factor))
    out = reshape(permute_dims(blocks, axes=(0, 2, 4, 1, 3)), shape=x.shape)
examples:
  - x: [[[[1, 2]], [[3, 4]], [[5, 6]], [[7, 8]]]]
    upscale_factor: 2
    g: [[[[1, 2, 3, 4], [5, 6, 7, 8]]]]
    out: [[[[1, 3, 2, 4], [5, 7, 6, 8]]]]
    grad: {x: [[[[1, 3]], [[2, 4]], [[5, 7]], [[6, 8]]]]}
