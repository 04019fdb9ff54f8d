id: ops/prelu
dims: {R: {min: 0, max: 4}}
inputs:
  x: {shape: [...]}
  weight: {shape: "((), (1,), x.shape[1:2], x.shape[1:2], x.shape[1:2])[R]"}
forward: prelu(x, weight)
let:
  along_channels: () if weight.size == 1 else (weight.size, 1, 1, 1)[:x.ndim - 1]
  below: where(x > 0, 0, g * x)
backward:
  x: where(x > 0, g, g * reshape(weight, shape=along_channels))
  weight: sum(below, axis=None if weight.size == 1 else (0, 2, 3, 4)[:x.ndim - 1])
examples:
  - {x: [[-2, 3], [-1, -4]], weight: [0.5, 2], g: [[1, 2], [3, 4]], out: [[-1, 3], [-0.5, -8]], grad: {x: [[0.5, 2], [1.5, 8]], weight: [-5, -16]}}
