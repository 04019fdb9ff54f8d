id: ops/avg_pool2d
dims: {B: {min: 0, max: 2}, C: {min: 1, max: 2}, H: {min: 1, max: 7}, W: {min: 1, max: 7}}
inputs:
  x: {shape: "(B, C, H, W) if B else (C, H, W)"}
params:
  kernel_size: {choices: [1, 2, 2, 3, 3, 4], per_axis: 2}
  stride: {choices: [null, 1, 2, 2, 3], per_axis: 2}
  padding: {choices: [0, 0, 0, 1, 1, 2], per_axis: 2}
  ceil_mode: [false, true]
  count_include_pad: [true, false]
  divisor_override: [null, null, null, null, 1, 5]
rarely:
  - inputs: {x: {shape: [0, C, H, W]}}
  - params: {divisor_override: -2}
forward: |
  out = avg_pool2d(
      x, kernel_size=kernel_size, stride=stride, padding=padding,
      ceil_mode=ceil_mode, count_include_pad=count_include_pad, divisor_override=divisor_override,
  )
examples:
  - x: [[[1, 3, 7]]]
    kernel_size: [1, 2]
    stride: 1
    g: [[[2, 4]]]
    out: [[[2, 5]]]
    grad: {x: [[[1, 3, 2]]]}
  # A third window would start in the padding, and hold no element.
  - x: [[[[1, 3, 7]]]]
    kernel_size: [1, 2]
    padding: [0, 1]
    ceil_mode: true
    count_include_pad: false
    g: [[[[2, 4]]]]
    out: [[[[1, 5]]]]
    grad: {x: [[[[2, 2, 2]]]]}
