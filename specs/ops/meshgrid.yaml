id: ops/meshgrid
dims: {N: {min: 1, max: 5}}
inputs:
  arrays: {shape: [N], count: {min: 1, max: 3}, ragged: 0}
params:
  indexing: [xy, ij]
  sparse: [false, false, true]
rarely:
  - dims: {N: 0}
  - inputs: {arrays: {shape: [], count: {min: 2, max: 3}}}
  - {dims: {N: {min: 1, max: 3}}, inputs: {arrays: {shape: [N], count: {min: 4, max: 5}}}}
forward: meshgrid(arrays, indexing=indexing, sparse=sparse)
examples:
  - arrays: [[1, 2], [3]]
    g: [[[1, 2]], [[4, 8]]]
    out: [[[1, 2]], [[3, 3]]]
    grad: {arrays: [[1, 2], [12]]}
  - arrays: [[1, 2], [3]]
    indexing: ij
    g: [[[1], [2]], [[4], [8]]]
    out: [[[1], [2]], [[3], [3]]]
    grad: {arrays: [[1, 2], [12]]}
