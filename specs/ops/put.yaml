id: ops/put
dims:
  K: {min: "min(x.size, 1)", max: "x.size + 3 if accumulate and x.size else x.size"}
  R: {min: 0, max: 2}
inputs:
  x: {shape: [...]}
  indices:
    shape: ((K,), (K,), (K, 2) if accumulate else (K, 1))[R]
    dtype: int
    domain: {min: -x.size, below: x.size, distinct: None if accumulate else 0}
  source: {shape: "(indices.shape, (1, K), indices.shape[::-1])[R]"}
params:
  accumulate: [false, true]
rarely:
  - dims: {K: 0}
  - inputs: {indices: {shape: [], dtype: int, domain: {min: -x.size, below: x.size}}, source: {shape: []}}
forward: put(x, indices, source, accumulate=accumulate)
backward:
  x: g if accumulate else put(g, indices, 0 * source)
  source: reshape(take(reshape(g, shape=(g.size,)), indices), shape=source.shape)
examples:
  - x: [[1, 2], [3, 4]]
    indices: [-1, 1]
    source: [10, 20]
    g: [[5, 6], [7, 8]]
    out: [[1, 20], [3, 10]]
    grad: {x: [[5, 0], [7, 0]], source: [8, 6]}
  - {x: [1, 2], indices: [1, 1], source: [3, 4], accumulate: true, g: [5, 6], out: [1, 9], grad: {x: [5, 6], source: [6, 6]}}
