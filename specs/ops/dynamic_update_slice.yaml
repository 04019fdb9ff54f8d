id: ops/dynamic_update_slice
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
  update: {shape: "(a, b, c, 1)[:X]"}
  start_indices: {shape: [x.ndim], dtype: int, domain: {min: -A - 2, max: A + 2}}
rarely:
  - dims: {a: 0}
  - dims: {A: 0, a: 0}
forward: dynamic_update_slice(x, update, start_indices)
backward:
  x: dynamic_update_slice(g, 0 * update, start_indices)
  update: dynamic_slice(g, start_indices, slice_sizes=update.shape)
examples:
  - {x: [1, 2, 3], update: [8, 9], start_indices: [-1], g: [4, 5, 6], out: [1, 8, 9], grad: {x: [4, 0, 0], update: [5, 6]}}
