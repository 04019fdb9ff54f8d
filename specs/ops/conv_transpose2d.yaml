id: ops/conv_transpose2d
dims:
  B: {min: 1, max: 2}
  C: {min: 1, max: 2}
  O: {min: 1, max: 2}
  H: {min: 1, max: 4}
  W: {min: 1, max: 4}
  KH: {min: 1, max: 3}
  KW: {min: 1, max: 3}
inputs:
  x: {shape: [B, C * groups, H, W]}
  weight: {shape: [C * groups, O, KH, KW]}
  bias: {shape: [O * groups], optional: true}
params:
  stride: {choices: [1, 2, 2, 3], per_axis: 2}
  padding: {choices: [0, 0, 1, 1, 2], per_axis: 2}
  output_padding: {choices: [0, 0, 1, 1, 2], per_axis: 2}
  groups: [1, 1, 2]
  dilation: {choices: [1, 1, 2], per_axis: 2}
rarely:
  - dims: {B: 0}
  - dims: {C: 0}
  - dims: {O: 0}
forward: |
  out = conv_transpose2d(
      x, weight, bias, stride=stride, padding=padding,
      output_padding=output_padding, groups=groups, dilation=dilation,
  )
backward:
  # An output_padding as wide as the stride makes room for windows that belong to no input.
  x: |
    pulled = conv2d(g, weight, stride=stride, padding=padding, dilation=dilation, groups=groups)
    out = pulled[..., :x.shape[2], :x.shape[3]]
  bias: sum(g, axis=(0, 2, 3))
examples:
  - x: [[[[1, 2]]]]
    weight: [[[[3, 4]]]]
    g: [[[[1, 2, 3]]]]
    out: [[[[3, 10, 8]]]]
    grad: {x: [[[[11, 18]]]], weight: [[[[5, 8]]]]}
