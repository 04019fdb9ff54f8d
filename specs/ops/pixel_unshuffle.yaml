id: ops/pixel_unshuffle
dims:
  RANK: {min: 3, max: 7}
  A: {min: 1, max: 2}
  B: {min: 1, max: 2}
  C: {min: 1, max: 2}
  H: {min: 1, max: 3}
  W: {min: 1, max: 4}
inputs:
  # Most draws have the usual four axes.
  x: {shape: "(A, B, C, H * downscale_factor, W * downscale_factor)[-(RANK if RANK < 6 else 4):]"}
params:
  downscale_factor: [2, 2, 3, 1]
rarely:
  - dims: {B: 0, RANK: 4}
  - dims: {C: 0}
  - dims: {H: 0}
forward: pixel_unshuffle(x, downscale_factor=downscale_factor)
backward:
  x: pixel_shuffle(g, upscale_factor=downscale_factor)
examples:
  - x: [[[[1, 2, 3, 4], [5, 6, 7, 8]]]]
    downscale_factor: 2
    g: [[[[1, 2]], [[3, 4]], [[5, 6]], [[7, 8]]]]
    out: [[[[1, 3]], [[2, 4]], [[5, 7]], [[6, 8]]]]
    grad: {x: [[[[1, 3, 2, 4], [5, 7, 6, 8]]]]}
