id: ops/group_norm
dims:
  B: {min: 1, max: 3}
  C: {min: 1, max: 3}
  RANK: {min: 0, max: 3}
  D: {min: 1, max: 2}
  H: {min: 1, max: 3}
  W: {min: 1, max: "(1, 18, 6, 3)[RANK]"}
inputs:
  x: {shape: "(B, C * num_groups) + (W, H, D)[:RANK]"}
  weight: {shape: [C * num_groups], optional: true}
  bias: {shape: [C * num_groups], optional: true}
params:
  num_groups: [1, 2, 2, 3]
  eps: [1e-5, 1e-3, 0.1]
rarely:
  - dims: {B: 0}
  - dims: {C: 0}
  - dims: {W: 0, RANK: {min: 1, max: 3}}
  - params: {eps: 0.0}
forward: group_norm(x, weight, bias, num_groups=num_groups, eps=eps)
let:
  others: (0, 2, 3, 4)[:x.ndim - 1]
  per_channel: (-1, 1, 1, 1)[:x.ndim - 1]
  gain: 1 if weight is None else reshape(weight, shape=per_channel)
  rows: reshape(x, shape=(x.shape[0], num_groups, count(x, others[1:] + (1,)) // num_groups))
  scale: rsqrt(var(rows, axis=-1, keepdims=True) + eps)
  # Fused kernels fold the mean into a shift, and so subtract after scaling.
  unit: rows * scale - mean(rows, axis=-1, keepdims=True) * scale
  pulled: reshape(g * gain, shape=rows.shape)
  along: unit * mean(pulled * unit, axis=-1, keepdims=True)
backward:
  x: reshape(scale * (pulled - mean(pulled, axis=-1, keepdims=True) - along), shape=x.shape)
  weight: sum(g * reshape(unit, shape=x.shape), axis=others)
  bias: sum(g, axis=others)
band:
  forward: reshape(unit, shape=x.shape) * gain + (0 if bias is None else reshape(bias, shape=per_channel))
examples:
  - x: [[[1], [3], [5], [5]]]
    num_groups: 2
    eps: 3.0
    g: [[[1], [0], [2], [2]]]
    out: [[[-0.5], [0.5], [0], [0]]]
    grad: {x: [[[0.1875], [-0.1875], [0], [0]]]}
