id: ops/max_pool1d
dims: {B: {min: 0, max: 3}, C: {min: 1, max: 3}, L: {min: 1, max: 12}}
inputs:
  x: {shape: "(B, C, L) if B else (C, L)"}
params:
  kernel_size: {choices: [1, 2, 3, 3, 4, 5], per_axis: 1}
  stride: {choices: [null, 1, 2, 2, 3], per_axis: 1}
  padding: {choices: [0, 0, 1, 2], per_axis: 1}
  dilation: {choices: [1, 1, 1, 2, 3], per_axis: 1}
  ceil_mode: [false, true]
rarely:
  - inputs: {x: {shape: [0, C, L]}}
forward: |
  out = max_pool1d(
      x, kernel_size=kernel_size, stride=stride, padding=padding,
      dilation=dilation, ceil_mode=ceil_mode,
  )
examples:
  - x: [[1, 7, 3]]
    kernel_size: 2
    stride: 1
    g: [[2, 4]]
    out: [[7, 7]]
    grad: {x: [[0, 6, 0]]}
  # A third window would start in the padding, and hold no element.
  - x: [[[1, 3, 7]]]
    kernel_size: 2
    padding: 1
    ceil_mode: true
    g: [[[2, 4]]]
    out: [[[1, 7]]]
    grad: {x: [[[2, 0, 4]]]}
