id: ops/weight_norm
dims: {N: {min: 1, max: 6}, A: {min: 0, max: x.ndim - 1}}
inputs:
  x: {shape: [..., N]}
  magnitude: {shape: "() if axis is None else (x.shape[axis],)"}
params:
  axis: {one_of: [0, 0, -1, A, A, None]}
forward: weight_norm(x, magnitude, axis=axis)
let:
  axes: (0, 1, 2, 3, 4, 5, 6, 7)[:x.ndim]
  others: axes if axis is None else axes[:axis] + axes[axis % x.ndim + 1:]
  norm: sqrt(sum(x * x, axis=others, keepdims=True))
  gain: reshape(magnitude, shape=norm.shape) / norm
  along: sum(g * x, axis=others, keepdims=True)
backward:
  x: gain * (g - x * along / (norm * norm))
  magnitude: reshape(along / norm, shape=magnitude.shape)
band:
  forward: x * gain
examples:
  - {x: [[3, 4]], magnitude: [10], g: [[1, 0]], out: [[6, 8]], grad: {x: [[1.28, -0.96]], magnitude: [0.6]}}
