id: ops/index_put
dims:
  L: {min: 2, max: 5}
  M: {min: 1, max: 5}
  N: {min: 1, max: 4}
  X: {min: 1, max: 4}  # The rank of x, and how many of its axes are indexed.
  D: {min: 1, max: "min(X, 3)"}
  LEAST: min(x.shape[:D])
  K: {min: 0, max: "6 if accumulate else LEAST"}
  R: {min: 0, max: 3}
  V: {min: 0, max: 4}
inputs:
  x: {shape: "(L, M, N, 2)[:X]"}
  indices:
    shape: ((D, K), (D, max(K, 1)), (D,), (D, 2, K) if accumulate else (D, K, 1))[R]
    dtype: int
    domain: {min: -LEAST, below: LEAST, distinct: "None if accumulate or R == 2 else 1"}
  values:
    shape: |
      whole = indices.shape[1:] + x.shape[D:]
      out = (whole, whole, whole[1:], whole[:-1] + (1,) if whole else (), ())[V]
params:
  accumulate: [false, true]
rarely:
  - dims: {N: 0, X: 3, D: {min: 1, max: 2}}
forward: index_put(x, indices, values, accumulate=accumulate)
backward:
  x: g if accumulate else index_put(g, indices, 0)
examples:
  - x: [[1, 2], [3, 4]]
    indices: [[0, 0], [1, -1]]
    values: [10, 20]
    accumulate: true
    g: [[5, 6], [7, 8]]
    out: [[1, 32], [3, 4]]
    grad: {x: [[5, 6], [7, 8]], values: [6, 6]}
  - x: [[1, 2], [3, 4]]
    indices: [[0, 1], [1, 0]]
    values: 10
    g: [[5, 6], [7, 8]]
    out: [[1, 10], [10, 4]]
    grad: {x: [[5, 0], [0, 8]], values: 13}
