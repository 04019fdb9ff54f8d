id: ops/max_pool2d
dims: {B: {min: 0, max: 2}, C: {min: 1, max: 2}, H: {min: 1, max: 7}, W: {min: 1, max: 7}}
inputs:
  x: {shape: "(B, C, H, W) if B else (C, H, W)"}
params:
  kernel_size: [1, 2, 3, [1, 3], [2, 1], [3, 2]]
  stride: [null, 1, 2, [1, 2], [3, 1]]
  padding: [0, 0, 1, [0, 1]]
  dilation: [1, 1, 2, [1, 2]]
  ceil_mode: [false, true]
forward: |
  out = max_pool2d(
      x, kernel_size=kernel_size, stride=stride, padding=padding,
      dilation=dilation, ceil_mode=ceil_mode,
  )
examples:
  - {x: [[[1, 7, 3]]], kernel_size: [1, 2], stride: 1, g: [[[2, 4]]], out: [[[7, 7]]], grad: {x: [[[0, 6, 0]]]}}
