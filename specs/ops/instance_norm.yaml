id: ops/instance_norm
dims:
  B: {min: 1, max: 3}
  C: {min: 1, max: 4}
  RANK: {min: 1, max: 3}
  D: {min: 1, max: 2}
  H: {min: 1, max: 3}
  W: {min: 1, max: "(18, 6, 3)[RANK - 1]"}
inputs:
  x: {shape: "(B, C) + (W, H, D)[:RANK]"}
  weight: {shape: [C], optional: true}
  bias: {shape: [C], optional: true}
params:
  eps: [1e-5, 1e-3, 0.1]
rarely:
  - dims: {B: 0}
  - dims: {W: 0}
  - params: {eps: 0.0}
forward: instance_norm(x, weight, bias, eps=eps)
let:
  axes: (2, 3, 4)[:x.ndim - 2]
  per_channel: (-1, 1, 1, 1)[:x.ndim - 1]
  gain: 1 if weight is None else reshape(weight, shape=per_channel)
  scale: rsqrt(var(x, axis=axes, keepdims=True) + eps)
  # Fused kernels fold the mean into a shift, and so subtract after scaling.
  unit: x * scale - mean(x, axis=axes, keepdims=True) * scale
  pulled: g * gain
  along: unit * mean(pulled * unit, axis=axes, keepdims=True)
backward:
  x: scale * (pulled - mean(pulled, axis=axes, keepdims=True) - along)
  weight: sum(g * unit, axis=(0,) + axes)
  bias: sum(g, axis=(0,) + axes)
band:
  forward: unit * gain + (0 if bias is None else reshape(bias, shape=per_channel))
examples:
  - {x: [[[1, 3]]], eps: 3.0, g: [[[1, 0]]], out: [[[-0.5, 0.5]]], grad: {x: [[[0.1875, -0.1875]]]}}
