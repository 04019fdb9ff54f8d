id: ops/hinge_embedding_loss
inputs:
  x: {shape: [...]}
  target: {shape: [...], dtype: int, domain: {min: -1, max: -1, also: [1]}}
params:
  margin: [1.0, 0.3, 2.0]
  reduction: [mean, sum, none]
rarely:
  - params: {margin: [0.0, -0.5]}
  - inputs: {target: {shape: [...], dtype: int, domain: {min: 1, max: 1}}}
forward: hinge_embedding_loss(x, target, margin=margin, reduction=reduction)
backward:
  x: g * where(target == 1, 1, -(x < margin)) / (x.size if reduction == "mean" else 1)
examples:
  - {x: [2, 0.25, 3], target: [1, -1, -1], reduction: sum, g: 1, out: 2.75, grad: {x: [1, -1, 0]}}
