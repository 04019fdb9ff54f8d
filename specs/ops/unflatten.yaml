id: ops/unflatten
dims:
  N: {min: 1, max: 16}
  L: x.shape[axis]
  D: 3 if L % 3 == 0 and L > 3 else 2 if L % 2 == 0 else L  # A divisor of L.
inputs:
  x: {shape: [..., N]}
params:
  axis: {axis_of: x}
  sizes: {one_of: ["(D, L // D)", "(-1, D)", "(D, -1)", "(L // D, 1, D)"]}
rarely:
  - dims: {N: 0}
  - params: {sizes: {one_of: ["(L,)", "(-1,)"]}}
forward: unflatten(x, axis=axis, sizes=sizes)
backward:
  x: reshape(g, shape=x.shape)
examples:
  - {x: [1, 2, 3, 4], axis: 0, sizes: [-1, 2], g: [[5, 6], [7, 8]], out: [[1, 2], [3, 4]], grad: {x: [5, 6, 7, 8]}}
