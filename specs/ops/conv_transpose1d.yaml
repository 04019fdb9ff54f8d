id: ops/conv_transpose1d
dims:
  B: {min: 1, max: 3}
  C: {min: 1, max: 3}
  O: {min: 1, max: 3}
  L: {min: 1, max: 7}
  K: {min: 1, max: 4}
inputs:
  x: {shape: [B, C * groups, L]}
  weight: {shape: [C * groups, O, K]}
  bias: {shape: [O * groups], optional: true}
params:
  stride: {choices: [1, 2, 2, 3], per_axis: 1}
  padding: {choices: [0, 0, 1, 2, 3], per_axis: 1}
  output_padding: {choices: [0, 0, 1, 1, 2], per_axis: 1}
  groups: [1, 1, 2, 3]
  dilation: {choices: [1, 1, 2, 3], per_axis: 1}
rarely:
  - dims: {B: 0}
  - dims: {C: 0}
  - dims: {O: 0}
forward: |
  out = conv_transpose1d(
      x, weight, bias, stride=stride, padding=padding,
      output_padding=output_padding, groups=groups, dilation=dilation,
  )
backward:
  # An output_padding as wide as the stride makes room for windows that belong to no input.
  x: conv1d(g, weight, stride=stride, padding=padding, dilation=dilation, groups=groups)[..., :x.shape[2]]
  bias: sum(g, axis=(0, 2))
examples:
  - x: [[[1, 2]]]
    weight: [[[3, 4, 5]]]
    stride: 2
    g: [[[1, 2, 3, 4, 5]]]
    out: [[[3, 4, 11, 8, 10]]]
    grad: {x: [[[26, 50]]], weight: [[[7, 10, 13]]]}
