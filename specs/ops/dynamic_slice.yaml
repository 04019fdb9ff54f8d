id: ops/dynamic_slice
dims:
  A: {min: 1, max: 8}
  B: {min: 1, max: 6}
  C: {min: 1, max: 3}
  a: {min: 1, max: A}
  b: {min: 1, max: B}
  c: {min: 0, max: C}
  R: {min: 0, max: 7}
  X: (1, 1, 1, 2, 2, 3, 4, 0)[R]
inputs:
  x: {shape: "(A, B, C, 2)[:X]"}
  start_indices: {shape: [x.ndim], dtype: int, domain: {min: -A - 2, max: A + 2}}
params:
  slice_sizes: {value: "(a, b, c, 1)[:X]"}
rarely:
  - dims: {a: 0}
  - dims: {A: 0, a: 0}
forward: dynamic_slice(x, start_indices, slice_sizes=slice_sizes)
backward:
  x: dynamic_update_slice(0 * x, g, start_indices)
examples:
  - {x: [1, 2, 3, 4], start_indices: [3], slice_sizes: [2], g: [5, 6], out: [3, 4], grad: {x: [0, 0, 5, 6]}}
