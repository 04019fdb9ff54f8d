id: ops/affine_grid
dims:
  B: {min: 1, max: 3}
  C: {min: 1, max: 2}
  D: {min: 1, max: 9}  # One draw in three is a volume.
  H: {min: 1, max: 5}
  W: {min: 2, max: 7}
inputs:
  theta: {shape: "(B, 3, 4) if D > 6 else (B, 2, 3)"}
params:
  size: {value: "(B, C, D - 6, H, W) if D > 6 else (B, C, H, W)"}
  align_corners: [false, true]
rarely:
  - dims: {W: 1}
  - dims: {W: {min: 30, max: 70}}
forward: affine_grid(theta, size=size, align_corners=align_corners)
examples:
  # The centres are (-0.5, 0) and (0.5, 0).
  - theta: [[[2, 3, 5], [4, 7, 1]]]
    size: [1, 1, 1, 2]
    g: [[[[1, 2], [4, 8]]]]
    out: [[[[4, -1], [6, 3]]]]
    grad: {theta: [[[1.5, 0, 5], [3, 0, 10]]]}
