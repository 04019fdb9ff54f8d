id: ops/corrcoef
dims: {V: {min: 2, max: 4}, N: {min: 3, max: 7}}
inputs:
  x: {shape: "(V, N) if rowvar else (N, V)"}
params:
  rowvar: [true, true, false]
rarely:
  - dims: {V: 1}
  - dims: {V: 0}
  - dims: {N: 2}
  - inputs: {x: {shape: [N]}}
forward: corrcoef(x, rowvar=rowvar)
let:
  rows: x[None] if x.ndim == 1 else x if rowvar else x.T
  deviation: rows - mean(rows, axis=1, keepdims=True)
  lengths: sqrt(sum(deviation * conjugated(deviation), axis=1, keepdims=True))
  ratios: deviation @ deviation.mH / lengths / lengths.T
  square: reshape(g, shape=ratios.shape)
  both: square + square.T
  unit: deviation / lengths
  pulled: (both @ unit - sum(both * ratios, axis=1, keepdims=True) * unit) / lengths
  slopes: pulled - mean(pulled, axis=1, keepdims=True)
backward:
  x: slopes if rowvar or x.ndim == 1 else slopes.T
band:
  forward: reshape(ratios, shape=()) if ratios.size == 1 else ratios
examples:
  - x: [[-1, 0, 1], [-1, 1, 0]]
    g: [[3, 1], [0, 0]]
    out: [[1, 0.5], [0.5, 1]]
    grad: {x: [[-0.25, 0.5, -0.25], [-0.25, -0.25, 0.5]]}
