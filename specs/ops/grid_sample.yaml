id: ops/grid_sample
dims:
  B: {min: 1, max: 2}
  C: {min: 1, max: 2}
  # One draw in three is a volume.
  D: {min: 1, max: "6 if mode == 'bicubic' else 9"}
  H: {min: 1, max: 4}
  W: {min: 1, max: 5}
  P: {min: 1, max: 2}
  Q: {min: 1, max: 3}
inputs:
  x: {shape: "(B, C, D - 6, H, W) if D > 6 else (B, C, H, W)"}
  grid: {shape: "(B, P, 1 + D % 2, Q, 3) if D > 6 else (B, P, Q, 2)"}
params:
  mode: [bilinear, bilinear, bilinear, bicubic, bicubic, nearest]
  padding_mode: [zeros, border, reflection]
  align_corners: [false, true]
rarely:
  - dims: {B: 0}
  - dims: {C: 0}
  - dims: {Q: 0}
forward: grid_sample(x, grid, mode=mode, padding_mode=padding_mode, align_corners=align_corners)
examples:
  - x: [[[[1, 2], [3, 8]]]]
    grid: [[[[0.5, 0]]]]
    align_corners: true
    out: [[[[4.25]]]]
    grad: {x: [[[[0.125, 0.375], [0.125, 0.375]]]], grid: [[[[1.5, 2.5]]]]}
