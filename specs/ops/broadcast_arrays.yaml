id: ops/broadcast_arrays
inputs:
  arrays: {shape: [...], count: {min: 2, max: 4}, broadcast: true}
rarely:
  - inputs: {arrays: {shape: [...], count: 1}}
forward: broadcast_arrays(arrays)
backward:
  arrays: g
examples:
  - arrays: [[1, 2], [[3], [4]]]
    g: [[[1, 2], [4, 8]], [[1, 2], [4, 8]]]
    out: [[[1, 2], [1, 2]], [[3, 3], [4, 4]]]
    grad: {arrays: [[5, 10], [[3], [12]]]}
