id: ops/multilabel_margin_loss
dims: {N: {min: 1, max: 5}, C: {min: 1, max: 6}, R: {min: 0, max: 4}}
inputs:
  x: {shape: "(C,) if R == 4 else (N, C)"}
  target: {shape: x.shape, dtype: int, domain: {min: 0, below: C, also: [-1]}}
params:
  reduction: [mean, sum, none]
rarely:
  - {dims: {N: 0, R: 0}, params: {reduction: [sum, none]}}  # The mean of no targets is NaN.
  - {dims: {C: 1}, inputs: {x: {shape: []}}}
forward: multilabel_margin_loss(x, target, reduction=reduction)
examples:
  # The labels are 3 and 0. The 1 comes after the -1, and is not read.
  - x: [[0.5, 1, -2, 1.5]]
    target: [[3, 0, -1, 1]]
    g: 1
    out: 0.5
    grad: {x: [[-0.25, 0.5, 0, -0.25]]}
