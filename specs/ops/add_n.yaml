id: ops/add_n
inputs:
  arrays: {shape: [...], count: {min: 1, max: 5}}
forward: add_n(arrays)
backward:
  arrays: g
examples:
  - {arrays: [[1, 2], [3, 5]], g: [1, -2], out: [4, 7], grad: {arrays: [[1, -2], [1, -2]]}}
