id: ops/cosine_embedding_loss
dims: {N: {min: 1, max: 6}, D: {min: 1, max: 5}, R: {min: 0, max: 4}}
inputs:
  x1: {shape: "(D,) if R == 4 else (N, D)"}
  x2: {shape: x1.shape}
  target: {shape: "x1.shape[:-1]", dtype: int, domain: {min: -1, max: -1, also: [1]}}
params:
  margin: [0.0, 0.0, 0.3, -0.5]
  reduction: [mean, sum, none]
rarely:
  - {dims: {N: 0, R: 0}, params: {reduction: [sum, none]}}  # The mean of no targets is NaN.
  - params: {margin: [-1.0, 1.0]}
  - inputs: {target: {shape: "x1.shape[:-1]", dtype: int, domain: {min: 1, max: 1}}}
forward: cosine_embedding_loss(x1, x2, target, margin=margin, reduction=reduction)
let:
  squares1: sum(x1 * x1, axis=-1, keepdims=True)
  squares2: sum(x2 * x2, axis=-1, keepdims=True)
  lengths: sqrt(squares1 * squares2)
  cosine: sum(x1 * x2, axis=-1, keepdims=True) / lengths
  each: (g[..., None] if reduction == "none" else g) / (target.size if reduction == "mean" else 1)
  pulled: each * where(target[..., None] == 1, -1, cosine > margin)
backward:
  x1: pulled * (x2 / lengths - cosine * x1 / squares1)
  x2: pulled * (x1 / lengths - cosine * x2 / squares2)
examples:
  - x1: [[3, 4], [3, 4]]
    x2: [[2, 0], [2, 0]]
    target: [1, -1]
    margin: 0.3
    reduction: none
    g: [1, 2]
    out: [0.4, 0.3]
    grad: {x1: [[-0.128, 0.096], [0.256, -0.192]], x2: [[0, -0.4], [0, 0.8]]}
