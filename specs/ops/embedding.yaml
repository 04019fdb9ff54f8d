id: ops/embedding
dims: {V: {min: 1, max: 6}, D: {min: 1, max: 5}, P: {min: 0, max: 2 * V - 1}}
inputs:
  indices: {shape: [...], dtype: int, domain: {min: 0, below: V}}
  weight: {shape: [V, D]}
params:
  padding_idx: {one_of: [None, P - V]}
  scale_grad_by_freq: [false, false, true]
rarely:
  - dims: {D: 0}
forward: embedding(indices, weight, padding_idx=padding_idx, scale_grad_by_freq=scale_grad_by_freq)
backward:
  weight: |
    index = reshape(indices, shape=(indices.size,))
    rows = reshape(g, shape=(indices.size, weight.shape[1]))
    total = index_add(0 * weight, index, rows)
    uses = index_add(0 * weight, index, 0 * rows + 1)
    scaled = total / where(uses > 0, uses, 1) if scale_grad_by_freq else total
    out = scaled if padding_idx is None else setitem(scaled, 0, key=padding_idx)
examples:
  - indices: [1, 0, 1]
    weight: [[5], [7]]
    g: [[1], [2], [4]]
    out: [[7], [5], [7]]
    grad: {weight: [[2], [5]]}
