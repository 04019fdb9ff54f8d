id: ops/index_add
dims: {N: {min: 1, max: 6}, K: {min: 0, max: 7}}
inputs:
  x: {shape: [..., N]}
  indices:
    shape: (K,) if K < 7 else ()
    dtype: int
    domain: {min: "-x.shape[axis] if allow_negative_indices else 0", below: "x.shape[axis]"}
  source: {shape: "resized(x, axis, indices.size)"}
params:
  axis: {axis_of: x}
  alpha: [1.0, 1.0, -0.3, 2.5, 0.0]
  allow_negative_indices: [false, true]
rarely:
  - dims: {N: 0, K: 0}
forward: |
  out = index_add(
      x, indices, source, axis=axis, alpha=alpha, allow_negative_indices=allow_negative_indices,
  )
backward:
  x: g
  source: alpha * take(g, reshape(indices, shape=(indices.size,)), axis=axis)
examples:
  - {x: [1, 2], indices: [1, 1], source: [3, 4], g: [5, 6], out: [1, 9], grad: {x: [5, 6], source: [6, 6]}}
