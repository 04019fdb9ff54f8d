id: ops/max_unpool1d
dims:
  B: {min: 0, max: 3}
  C: {min: 1, max: 2}
  L: {min: 1, max: 6}
  # Along each axis: the stride, the usual size of the result, and a size that may replace it.
  SL: per_axis(stride or kernel_size, 1)[0]
  UL: (L - 1) * SL + per_axis(kernel_size, 1)[0] - 2 * per_axis(padding, 1)[0]
  OL: {min: "max(UL - SL + 1, 1)", max: UL + SL - 1}
inputs:
  x: {shape: "(B, C, L) if B else (C, L)"}
  indices:
    shape: x.shape
    dtype: int
    domain:
      min: 0
      below: OL if output_size else UL
      distinct: -1
params:
  kernel_size: {choices: [1, 2, 2, 3], per_axis: 1}
  stride: {choices: [null, null, 1, 2, 3], per_axis: 1}
  padding: {choices: [0, 0, 0, 1], per_axis: 1}
  output_size:
    one_of: [None, None, "(OL,)", "x.shape[:2] + (OL,) if x.ndim == 3 else None"]
rarely:
  - inputs: {x: {shape: [0, C, L]}}
forward: |
  out = max_unpool1d(
      x, indices, kernel_size=kernel_size, stride=stride, padding=padding, output_size=output_size,
  )
backward:
  x: take_along_axis(g, indices, axis=-1)
examples:
  - x: [[[5, 7]]]
    indices: [[[1, 2]]]
    kernel_size: 2
    g: [[[1, 2, 3, 4]]]
    out: [[[0, 5, 7, 0]]]
    grad: {x: [[[2, 3]]]}
