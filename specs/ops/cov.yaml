id: ops/cov
dims: {V: {min: 1, max: 4}, N: {min: 2, max: 7}, R: {min: 0, max: 4}}
inputs:
  x: {shape: "(N,) if R == 4 else (V, N) if rowvar else (N, V)"}
  fweights: {shape: [N], dtype: int, domain: {min: 0, max: 4}, optional: true}
  aweights: {shape: [N], domain: nonnegative, optional: true}
params:
  correction: [1, 1, 0, 2]
  rowvar: [true, true, false]
rarely:
  - {dims: {N: 1}, params: {correction: 0}}
  - {dims: {N: 1}, inputs: {x: {shape: []}}, params: {correction: 0}}
  - dims: {V: 0, R: 0}
  - params: {correction: -1}
forward: cov(x, fweights, aweights, correction=correction, rowvar=rowvar)
let:
  rows: reshape(x, shape=(1, x.size)) if x.ndim < 2 else x if rowvar else x.T
  deviation: rows - mean(rows, axis=1, keepdims=True)
  products: deviation @ deviation.mH / (rows.shape[1] - correction)
band:
  forward: |
    full = cov(x, fweights, aweights, correction=correction, rowvar=rowvar)
    out = reshape(products, shape=full.shape) if fweights is None and aweights is None else full
examples:
  - x: [[1, 2, 6], [0, 3, 0]]
    g: [[1, 2], [0, 0]]
    out: [[7, -1.5], [-1.5, 3]]
    grad: {x: [[-3, 1, 2], [-2, -1, 3]]}
