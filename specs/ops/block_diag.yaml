id: ops/block_diag
dims: {M: {min: 1, max: 4}, N: {min: 1, max: 4}}
inputs:
  arrays: {shape: [M, N], count: {min: 1, max: 3}, ragged: "(0, 1)"}
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
  - inputs: {arrays: {shape: [N], count: {min: 1, max: 3}, ragged: 0}}
  - inputs: {arrays: {shape: [...], count: {min: 2, max: 3}, broadcast: true}}  # Mixed ranks.
forward: block_diag(arrays)
examples:
  - arrays: [[[1, 2]], [[3]]]
    g: [[4, 5, 6], [7, 8, 9]]
    out: [[1, 2, 0], [0, 0, 3]]
    grad: {arrays: [[[4, 5]], [[9]]]}
