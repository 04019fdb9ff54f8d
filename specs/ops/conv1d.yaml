id: ops/conv1d
dims:
  B: {min: 1, max: 3}
  C: {min: 1, max: 3}
  O: {min: 1, max: 3}
  L: {min: 1, max: 12}
  K: {min: 1, max: 4}
inputs:
  x: {shape: [B, C * groups, L]}
  weight: {shape: [O * groups, C, K]}
  bias: {shape: [O * groups], optional: true}
params:
  stride: {choices: [1, 1, 2, 3], per_axis: 1}
  padding: {choices: [0, 0, 1, 2, 3, same, same, valid], per_axis: 1}
  dilation: {choices: [1, 1, 2, 3], per_axis: 1}
  groups: [1, 1, 2, 3]
rarely:
  - dims: {B: 0}
  - dims: {C: 0}
  - dims: {O: 0}
forward: conv1d(x, weight, bias, stride=stride, padding=padding, dilation=dilation, groups=groups)
backward:
  bias: sum(g, axis=(0, 2))
examples:
  - x: [[[1, 2, 3]]]
    weight: [[[4, 5]]]
    padding: same
    g: [[[1, 2, 3]]]
    out: [[[14, 23, 12]]]
    grad: {x: [[[4, 13, 22]]], weight: [[[14, 8]]]}
