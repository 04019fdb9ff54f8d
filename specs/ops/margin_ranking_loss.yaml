id: ops/margin_ranking_loss
inputs:
  x1: {shape: [...]}
  x2: {shape: [...]}
  target: {shape: [...], domain: {min: -1, max: 1, also: [-1, 1]}}
params:
  margin: [0.0, 0.3, 1.0, -0.5]
  reduction: [mean, sum, none]
rarely:
  - inputs: {x2: {shape: "resized(x1, 0, 1)"}}
forward: margin_ranking_loss(x1, x2, target, margin=margin, reduction=reduction)
let:
  each: g * (margin - target * (x1 - x2) > 0) / (target.size if reduction == "mean" else 1)
backward:
  x1: -each * target
  x2: each * target
  target: each * (x2 - x1)
examples:
  - x1: [1, 5]
    x2: [4, 2]
    target: [1, 1]
    margin: 1.0
    g: 1
    out: 2
    grad: {x1: [-0.5, 0], x2: [0.5, 0], target: [1.5, 0]}
