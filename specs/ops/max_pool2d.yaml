id: ops/max_pool2d
dims: {B: {min: 0, max: 2}, C: {min: 1, max: 2}, H: {min: 1, max: 7}, W: {min: 1, max: 7}}
inputs:
  x: {shape: "(B, C, H, W) if B else (C, H, W)"}
params:
  kernel_size: {choices: [1, 2, 2, 3, 3, 4], per_axis: 2}
  stride: {choices: [null, 1, 2, 2, 3], per_axis: 2}
  padding: {choices: [0, 0, 0, 1, 1, 2], per_axis: 2}
  dilation: {choices: [1, 1, 1, 2], per_axis: 2}
  ceil_mode: [false, true]
rarely:
  - inputs: {x: {shape: [0, C, H, W]}}
forward: |
  out = max_pool2d(
      x, kernel_size=kernel_size, stride=stride, padding=padding,
      dilation=dilation, ceil_mode=ceil_mode,
  )
examples:
  - x: [[[1, 7, 3]]]
    kernel_size: [1, 2]
    stride: 1
    g: [[[2, 4]]]
    out: [[[7, 7]]]
    grad: {x: [[[0, 6, 0]]]}
  # A third window would start in the padding, and hold no element.
  - x: [[[[1, 3, 7]]]]
    kernel_size: [1, 2]
    padding: [0, 1]
    ceil_mode: true
    g: [[[[2, 4]]]]
    out: [[[[1, 7]]]]
    grad: {x: [[[[2, 0, 4]]]]}
