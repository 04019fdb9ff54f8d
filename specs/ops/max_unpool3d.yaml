id: ops/max_unpool3d
dims:
  B: {min: 0, max: 3}
  C: {min: 1, max: 2}
  D: {min: 1, max: 2}
  H: {min: 1, max: 2}
  W: {min: 1, max: 3}
  # Along each axis: the stride, the usual size of the result, and a size that may replace it.
  SD: per_axis(stride or kernel_size, 3)[0]
  UD: (D - 1) * SD + per_axis(kernel_size, 3)[0] - 2 * per_axis(padding, 3)[0]
  OD: {min: "max(UD - SD + 1, 1)", max: UD + SD - 1}
  SH: per_axis(stride or kernel_size, 3)[1]
  UH: (H - 1) * SH + per_axis(kernel_size, 3)[1] - 2 * per_axis(padding, 3)[1]
  OH: {min: "max(UH - SH + 1, 1)", max: UH + SH - 1}
  SW: per_axis(stride or kernel_size, 3)[2]
  UW: (W - 1) * SW + per_axis(kernel_size, 3)[2] - 2 * per_axis(padding, 3)[2]
  OW: {min: "max(UW - SW + 1, 1)", max: UW + SW - 1}
inputs:
  x: {shape: "(B, C, D, H, W) if B else (C, D, H, W)"}
  indices:
    shape: x.shape
    dtype: int
    domain:
      min: 0
      below: OD * OH * OW if output_size else UD * UH * UW
      distinct: (-3, -2, -1)
params:
  kernel_size: {choices: [1, 2, 2, 3], per_axis: 3}
  stride: {choices: [null, null, 1, 2, 3], per_axis: 3}
  padding: {choices: [0, 0, 0, 1], per_axis: 3}
  output_size:
    one_of: [None, None, "(OD, OH, OW)", "x.shape[:2] + (OD, OH, OW) if x.ndim == 5 else None"]
rarely:
  - inputs: {x: {shape: [0, C, D, H, W]}}
forward: |
  out = max_unpool3d(
      x, indices, kernel_size=kernel_size, stride=stride, padding=padding, output_size=output_size,
  )
examples:
  - x: [[[[[5, 7]]]]]
    indices: [[[[[2, 1]]]]]
    kernel_size: [2, 1, 1]
    g: [[[[[1, 2]], [[3, 4]]]]]
    out: [[[[[0, 7]], [[5, 0]]]]]
    grad: {x: [[[[[3, 2]]]]]}
