id: ops/unfold
dims: {N: {min: 1, max: 8}}
inputs:
  x: {shape: [..., N]}
params:
  axis: {axis_of: x}
  size: {min: 1, max: "min(x.shape[axis], 5)"}
  step: [1, 1, 2, 3, 4]
rarely:
  - params: {size: 0}
  - {dims: {N: 0}, params: {size: {min: 0, max: "min(x.shape[axis], 5)"}}}
forward: unfold(x, axis=axis, size=size, step=step)
examples:
  - {x: [1, 2, 3], axis: 0, size: 2, step: 1, g: [[1, 2], [4, 8]], out: [[1, 2], [2, 3]], grad: {x: [1, 6, 8]}}
