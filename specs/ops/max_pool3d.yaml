id: ops/max_pool3d
dims:
  B: {min: 0, max: 2}
  C: {min: 1, max: 2}
  D: {min: 1, max: 4}
  H: {min: 2, max: 5}
  W: {min: 2, max: 6}
inputs:
  x: {shape: "(B, C, D, H, W) if B else (C, D, H, W)"}
params:
  kernel_size: {choices: [1, 2, 2, 3], per_axis: 3}
  stride: {choices: [null, 1, 2, 2, 3], per_axis: 3}
  padding: {choices: [0, 0, 1], per_axis: 3}
  dilation: {choices: [1, 1, 1, 2], per_axis: 3}
  ceil_mode: [false, true]
rarely:
  - dims: {H: 1}
  - dims: {W: 1}
  - inputs: {x: {shape: [0, C, D, H, W]}}
forward: |
  out = max_pool3d(
      x, kernel_size=kernel_size, stride=stride, padding=padding,
      dilation=dilation, ceil_mode=ceil_mode,
  )
examples:
  - x: [[[[1, 7, 3]]]]
    kernel_size: [1, 1, 2]
    stride: 1
    g: [[[[2, 4]]]]
    out: [[[[7, 7]]]]
    grad: {x: [[[[0, 6, 0]]]]}
  # A third window would start in the padding, and hold no element.
  - x: [[[[[1, 3, 7]]]]]
    kernel_size: [1, 1, 2]
    padding: [0, 0, 1]
    ceil_mode: true
    g: [[[[[2, 4]]]]]
    out: [[[[[1, 7]]]]]
    grad: {x: [[[[[2, 0, 4]]]]]}
