id: ops/layer_norm
dims: {N: {min: 1, max: 9}}
inputs:
  x: {shape: [..., N]}
  weight: {shape: "(N,) if normalized_shape is None else normalized_shape", optional: true}
  bias: {shape: "(N,) if normalized_shape is None else normalized_shape", optional: true}
params:
  normalized_shape: {one_of: ["x.shape[-1:]", "x.shape[-1:]", "x.shape[-2:]"]}
  eps: [1e-5, 1e-3, 0.1]
rarely:
  - dims: {N: 0}
  - params: {eps: 0.0}
  - params: {normalized_shape: {value: x.shape}}
forward: layer_norm(x, weight, bias, normalized_shape=normalized_shape, eps=eps)
let:
  axes: (-1,) if normalized_shape is None else (-5, -4, -3, -2, -1)[-len(normalized_shape):]
  scale: rsqrt(var(x, axis=axes, keepdims=True) + eps) if x.size else x
  # Fused kernels fold the mean into a shift, and so subtract after scaling.
  unit: x * scale - mean(x, axis=axes, keepdims=True) * scale
  pulled: g if weight is None else g * weight
  along: unit * mean(pulled * unit, axis=axes, keepdims=True)
backward:
  x: scale * (pulled - mean(pulled, axis=axes, keepdims=True) - along)
  weight: g * unit
  bias: g
band:
  forward: unit * (1 if weight is None else weight) + (0 if bias is None else bias)
examples:
  - {x: [1, 3], eps: 3.0, g: [1, 0], out: [-0.5, 0.5], grad: {x: [0.1875, -0.1875]}}
