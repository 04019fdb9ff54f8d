id: ops/concat
dims: {N: {min: 1, max: 5}}
inputs:
  arrays: {shape: [..., N], count: {min: 1, max: 4}, ragged: axis}
params:
  axis: {axis_of: arrays}
rarely:
  - dims: {N: 0}
forward: concat(arrays, axis=axis)
backward:
  arrays: split(g, sizes=sizes(arrays, axis), axis=axis)
examples:
  - {arrays: [[1], [2, 3]], g: [4, 5, 6], out: [1, 2, 3], grad: {arrays: [[4], [5, 6]]}}
