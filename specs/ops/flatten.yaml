id: ops/flatten
dims: {S: {min: 0, max: "max(x.ndim - 1, 0)"}, E: {min: S, max: "max(x.ndim - 1, 0)"}}
inputs:
  x: {shape: [...]}
params:
  start_axis: {one_of: [S, S - x.ndim]}
  end_axis: {one_of: [E, E - x.ndim, -1]}
forward: flatten(x, start_axis=start_axis, end_axis=end_axis)
backward:
  x: reshape(g, shape=x.shape)
examples:
  - {x: [[1, 2], [3, 4]], g: [5, 6, 7, 8], out: [1, 2, 3, 4], grad: {x: [[5, 6], [7, 8]]}}
