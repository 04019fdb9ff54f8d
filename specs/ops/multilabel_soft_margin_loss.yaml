id: ops/multilabel_soft_margin_loss
dims: {C: {min: 1, max: 5}}
inputs:
  x: {shape: [..., C]}
  target: {shape: [..., C], domain: unit}
  weight: {shape: [..., C], domain: nonnegative, broadcast: true, optional: true}
params:
  reduction: [mean, sum, none]
rarely:
  - inputs: {weight: {shape: [C]}}
  - inputs: {weight: {shape: [..., 1], domain: nonnegative}}
forward: multilabel_soft_margin_loss(x, target, weight, reduction=reduction)
let:
  each: (g[..., None] if reduction == "none" else g) / (x.size if reduction == "mean" else x.shape[-1])
  factor: 1 if weight is None else weight
backward:
  x: each * factor * (sigmoid(x) - target)
  target: each * factor * (softplus(-x) - softplus(x))
  weight: each * (target * softplus(-x) + (1 - target) * softplus(x))
examples:
  - x: [[0, 1]]
    target: [[1, 0]]
    weight: [2, 1]
    g: 1
    out: 1.3498
    grad: {x: [[-0.5, 0.3655]], target: [[0, -0.5]], weight: [0.3466, 0.6566]}
