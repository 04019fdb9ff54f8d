id: ops/interpolate
dims:
  B: {min: 1, max: 2}
  C: {min: 1, max: 2}
  RANK:
    min: "1 if not fixed else 3 if mode == 'trilinear' else 1 if mode == 'linear' else 2"
    max: "3 if not fixed or mode == 'trilinear' else 1 if mode == 'linear' else 2"
  D: {min: 1, max: 3}
  H: {min: 1, max: "4 if RANK == 3 else 7"}
  W: {min: 1, max: "(12, 7, 4)[RANK - 1]"}
  LONGEST: "(16, 9, 5)[RANK - 1]"
  # Whether the mode fixes the rank, and whether the result is set by `size`.
  fixed: "0 if mode == 'nearest' or mode == 'nearest-exact' or mode == 'area' else 1"
  sized: {min: 0, max: 1}
  P: {min: 1, max: LONGEST}
  Q: {min: 1, max: LONGEST}
  R: {min: 1, max: LONGEST}
inputs:
  x: {shape: "(B, C) + (D, H, W)[-RANK:]"}
params:
  size:
    one_of:
      - P if sized else None
      - (P, Q, R)[:RANK] if sized else None
      - (P, Q, R)[:RANK] if sized else None
  scale_factor:
    one_of:
      - None if sized else 2.0
      - None if sized else 0.5
      - None if sized else 3.0
      - None if sized else 1.0
      - None if sized else 1.5
      - None if sized else 0.6
      - None if sized else 0.75
      - None if sized else 1.2
      - None if sized else 2.3
    per_axis: RANK
  mode: [nearest, nearest, nearest-exact, area, linear, bilinear, bilinear, bilinear, trilinear, bicubic, bicubic, lanczos]
  align_corners: {one_of: [None, "False if fixed else None", "not antialias if fixed else None", "not antialias if fixed else None"]}
  recompute_scale_factor: {one_of: [None, "False", not sized]}
  antialias: {one_of: ["mode == 'lanczos'", "mode == 'lanczos'", "fixed == 1 and RANK == 2"]}
rarely:
  - dims: {B: 0}
forward: |
  out = interpolate(
      x, size=size, scale_factor=scale_factor, mode=mode, align_corners=align_corners,
      recompute_scale_factor=recompute_scale_factor, antialias=antialias,
  )
examples:
  - x: [[[0, 4]]]
    size: 4
    mode: linear
    g: [[[1, 4, 8, 2]]]
    out: [[[0, 1, 3, 4]]]
    grad: {x: [[[6, 9]]]}
  - {x: [[[[5, 7]]]], size: [1, 3], g: [[[[1, 2, 4]]]], out: [[[[5, 5, 7]]]], grad: {x: [[[[3, 4]]]]}}
  # The factor sets the spacing of the samples, even where the size stays as it is.
  - x: [[[0, 6, 12]]]
    scale_factor: 1.2
    mode: linear
    out: [[[0, 4.5, 9.5]]]
    grad: {x: [[[1.25, 1.1667, 0.5833]]]}
  - {x: [[[[2, 4]]]], scale_factor: 1.5, mode: area, out: [[[[2, 3, 4]]]], grad: {x: [[[[1.5, 1.5]]]]}}
