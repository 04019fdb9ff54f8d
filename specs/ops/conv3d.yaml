id: ops/conv3d
dims:
  B: {min: 1, max: 2}
  C: {min: 1, max: 2}
  O: {min: 1, max: 2}
  KD: {min: 1, max: 2}
  KH: {min: 1, max: 3}
  KW: {min: 1, max: 3}
  D: {min: 1, max: 3}
  H: {min: KH, max: 4}
  W: {min: KW, max: 5}
inputs:
  x: {shape: [B, C * groups, D, H, W]}
  weight: {shape: [O * groups, C, KD, KH, KW]}
  bias: {shape: [O * groups], optional: true}
params:
  stride: {choices: [1, 1, 2, 3], per_axis: 3}
  padding: {choices: [0, 0, 0, 1, 1, same, same, valid], per_axis: 3}
  dilation: {choices: [1, 1, 2], per_axis: 3}
  groups: [1, 1, 2]
rarely:
  - dims: {B: 0}
  - dims: {C: 0}
  - dims: {O: 0}
  - dims: {H: 1, W: {min: 1, max: 2}}
forward: conv3d(x, weight, bias, stride=stride, padding=padding, dilation=dilation, groups=groups)
backward:
  bias: sum(g, axis=(0, 2, 3, 4))
examples:
  - x: [[[[[1]], [[2]], [[3]]]]]
    weight: [[[[[4]], [[5]]]]]
    g: [[[[[1]], [[2]]]]]
    out: [[[[[14]], [[23]]]]]
    grad: {x: [[[[[4]], [[13]], [[10]]]]], weight: [[[[[5]], [[8]]]]]}
