id: ops/rms_norm
dims: {N: {min: 1, max: 9}}
inputs:
  x: {shape: [..., N]}
  weight: {shape: "(N,) if normalized_shape is None else normalized_shape", optional: true}
params:
  normalized_shape: {one_of: ["x.shape[-1:]", "x.shape[-1:]", "x.shape[-2:]"]}
  eps: [1e-5, 1e-3, 0.1]
rarely:
  - dims: {N: 0}
  - params: {eps: 0.0}
  - params: {normalized_shape: {value: x.shape}}
forward: rms_norm(x, weight, normalized_shape=normalized_shape, eps=eps)
let:
  axes: (-1,) if normalized_shape is None else (-5, -4, -3, -2, -1)[-len(normalized_shape):]
  scale: rsqrt(mean(x * x, axis=axes, keepdims=True) + eps)
  unit: x * scale
  pulled: g if weight is None else g * weight
backward:
  x: scale * (pulled - unit * mean(pulled * unit, axis=axes, keepdims=True))
  weight: g * unit
examples:
  - {x: [1, 1], eps: 3.0, g: [1, 0], out: [0.5, 0.5], grad: {x: [0.4375, -0.0625]}}
