id: ops/im2col
dims: {B: {min: 0, max: 3}, C: {min: 1, max: 2}, H: {min: 1, max: 6}, W: {min: 1, max: 7}}
inputs:
  x: {shape: "(B, C, H, W) if B else (C, H, W)"}
params:
  kernel_size: {choices: [1, 2, 2, 3, 3], per_axis: 2}
  dilation: {choices: [1, 1, 1, 2, 3], per_axis: 2}
  padding: {choices: [0, 0, 1, 1, 2], per_axis: 2}
  stride: {choices: [1, 1, 2, 3], per_axis: 2}
rarely:
  - inputs: {x: {shape: [0, C, H, W]}}
forward: im2col(x, kernel_size=kernel_size, dilation=dilation, padding=padding, stride=stride)
backward:
  x: |
    out = col2im(
        g, output_size=x.shape[-2:], kernel_size=kernel_size,
        dilation=dilation, padding=padding, stride=stride,
    )
examples:
  - x: [[[[1, 2, 3]], [[4, 5, 6]]]]
    kernel_size: [1, 2]
    g: [[[1, 2], [4, 8], [3, 5], [7, 9]]]
    out: [[[1, 2], [2, 3], [4, 5], [5, 6]]]
    grad: {x: [[[[1, 6, 8]], [[3, 12, 9]]]]}
