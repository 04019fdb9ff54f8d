id: ops/stack
inputs:
  arrays: {shape: [...], count: {min: 1, max: 4}}
params:
  axis: {min: "-arrays[0].ndim - 1", max: "arrays[0].ndim"}
forward: stack(arrays, axis=axis)
backward:
  arrays: unstack(g, axis=axis)
examples:
  - {arrays: [[1], [2]], axis: 1, g: [[3, 4]], out: [[1, 2]], grad: {arrays: [[3], [4]]}}
