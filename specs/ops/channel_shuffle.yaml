id: ops/channel_shuffle
dims:
  RANK: {min: 3, max: 7}
  B: {min: 1, max: 2}
  C: {min: 1, max: 4}
  D: {min: 1, max: 2}
  H: {min: 1, max: 3}
  W: {min: 1, max: 4}
inputs:
  # Most draws have the usual four axes.
  x: {shape: "(B, C * groups) + (D, H, W)[-(RANK - 2 if RANK < 6 else 2):]"}
params:
  groups: [2, 2, 3, 3, 1]
rarely:
  - dims: {B: 0}
  - dims: {C: 0}
  - dims: {W: 0}
forward: channel_shuffle(x, groups=groups)
backward:
  x: channel_shuffle(g, groups=max(x.shape[1] // groups, 1))
examples:
  - x: [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]]]]
    groups: 2
    g: [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]]]]
    out: [[[[1]], [[4]], [[2]], [[5]], [[3]], [[6]]]]
    grad: {x: [[[[1]], [[3]], [[5]], [[2]], [[4]], [[6]]]]}
