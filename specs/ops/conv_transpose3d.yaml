id: ops/conv_transpose3d
dims:
  B: {min: 1, max: 2}
  C: {min: 1, max: 2}
  O: {min: 1, max: 2}
  D: {min: 1, max: 3}
  H: {min: 1, max: 3}
  W: {min: 1, max: 4}
  KD: {min: 1, max: 2}
  KH: {min: 1, max: 3}
  KW: {min: 1, max: 3}
inputs:
  x: {shape: [B, C * groups, D, H, W]}
  weight: {shape: [C * groups, O, KD, KH, KW]}
  bias: {shape: [O * groups], optional: true}
params:
  stride: {choices: [1, 2, 2, 3], per_axis: 3}
  padding: {choices: [0, 0, 0, 1, 1, 2], per_axis: 3}
  output_padding: {choices: [0, 0, 0, 1, 1, 2], per_axis: 3}
  groups: [1, 1, 2]
  dilation: {choices: [1, 1, 2], per_axis: 3}
rarely:
  - dims: {B: 0}
  - dims: {C: 0}
  - dims: {O: 0}
forward: |
  out = conv_transpose3d(
      x, weight, bias, stride=stride, padding=padding,
      output_padding=output_padding, groups=groups, dilation=dilation,
  )
backward:
  # An output_padding as wide as the stride makes room for windows that belong to no input.
  x: |
    pulled = conv3d(g, weight, stride=stride, padding=padding, dilation=dilation, groups=groups)
    out = pulled[..., :x.shape[2], :x.shape[3], :x.shape[4]]
  bias: sum(g, axis=(0, 2, 3, 4))
examples:
  - x: [[[[[1]], [[2]]]]]
    weight: [[[[[3]], [[4]]]]]
    g: [[[[[1]], [[2]], [[3]]]]]
    out: [[[[[3]], [[10]], [[8]]]]]
    grad: {x: [[[[[11]], [[18]]]]], weight: [[[[[5]], [[8]]]]]}
