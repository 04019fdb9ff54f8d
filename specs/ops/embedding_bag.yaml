id: ops/embedding_bag
dims:
  V: {min: 1, max: 6}
  D: {min: 1, max: 4}
  B: {min: 1, max: 4}
  N: {min: 1, max: 8}
  P: {min: 0, max: 2 * V - 1}
inputs:
  indices: {shape: "(B, (N + 1) // 2) if offsets is None else (N,)", dtype: int, domain: {min: 0, below: V}}
  weight: {shape: [V, D]}
  offsets:
    shape: [B + include_last_offset]
    dtype: int
    domain: {min: 0, max: N, ascending: "(0, N if include_last_offset else None)"}
    optional: true
  per_sample_weights: {shape: indices.shape, optional: true}
params:
  mode: [sum, mean, max]
  include_last_offset: [false, false, true]
  padding_idx: {one_of: [None, P - V]}
  scale_grad_by_freq: {one_of: [False, False, mode != 'max']}
rarely:
  - dims: {N: 0}
  - dims: {B: 0}
  - dims: {D: 0}
forward: |
  out = embedding_bag(
      indices, weight, offsets, per_sample_weights, mode=mode, padding_idx=padding_idx,
      include_last_offset=include_last_offset, scale_grad_by_freq=scale_grad_by_freq,
  )
examples:
  - indices: [1, 0, 1]
    weight: [[5], [7]]
    offsets: [0, 2, 2]
    g: [[2], [3], [4]]
    out: [[6], [0], [7]]
    grad: {weight: [[1], [5]]}
