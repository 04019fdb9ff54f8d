id: ops/max_unpool2d
dims:
  B: {min: 0, max: 3}
  C: {min: 1, max: 2}
  H: {min: 1, max: 3}
  W: {min: 1, max: 4}
  # Along each axis: the stride, the usual size of the result, and a size that may replace it.
  SH: per_axis(stride or kernel_size, 2)[0]
  UH: (H - 1) * SH + per_axis(kernel_size, 2)[0] - 2 * per_axis(padding, 2)[0]
  OH: {min: "max(UH - SH + 1, 1)", max: UH + SH - 1}
  SW: per_axis(stride or kernel_size, 2)[1]
  UW: (W - 1) * SW + per_axis(kernel_size, 2)[1] - 2 * per_axis(padding, 2)[1]
  OW: {min: "max(UW - SW + 1, 1)", max: UW + SW - 1}
inputs:
  x: {shape: "(B, C, H, W) if B else (C, H, W)"}
  indices:
    shape: x.shape
    dtype: int
    domain:
      min: 0
      below: OH * OW if output_size else UH * UW
      distinct: (-2, -1)
params:
  kernel_size: {choices: [1, 2, 2, 3], per_axis: 2}
  stride: {choices: [null, null, 1, 2, 3], per_axis: 2}
  padding: {choices: [0, 0, 0, 1], per_axis: 2}
  output_size:
    one_of: [None, None, "(OH, OW)", "x.shape[:2] + (OH, OW) if x.ndim == 4 else None"]
rarely:
  - inputs: {x: {shape: [0, C, H, W]}}
forward: |
  out = max_unpool2d(
      x, indices, kernel_size=kernel_size, stride=stride, padding=padding, output_size=output_size,
  )
examples:
  - x: [[[[5, 7]]]]
    indices: [[[[4, 3]]]]
    kernel_size: 2
    g: [[[[1, 2, 3, 4], [5, 6, 7, 8]]]]
    out: [[[[0, 0, 0, 7], [5, 0, 0, 0]]]]
    grad: {x: [[[[5, 4]]]]}
