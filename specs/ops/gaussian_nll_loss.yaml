id: ops/gaussian_nll_loss
summary: Where var is clamped, its gradient may be stopped or, as the frameworks document, passed through.
dims: {V: {min: 0, max: 3}}
inputs:
  x: {shape: [...]}
  target: {shape: [...], broadcast: true}
  var: {shape: "(x.shape, x.shape, x.shape[:-1], x.shape[:-1] + (1,))[V]", domain: positive}
params:
  full: [false, true]
  eps: [1e-6, 1e-6, 0.5]
  reduction: [mean, sum, none]
rarely:
  - params: {eps: 0.0}
  - inputs: {var: {shape: x.shape, domain: nonnegative}}
  - inputs: {var: {shape: "resized(x, 0, 1)", domain: positive}}
forward: gaussian_nll_loss(x, target, var, full=full, eps=eps, reduction=reduction)
let:
  lacks_axis: x.ndim and var.shape == x.shape[:-1]
  variance: maximum(var[..., None] if lacks_axis else var, eps)
  each: g / (x.size if reduction == "mean" else 1)
  slope: each * (1 / variance - (x - target) ** 2 / variance / variance) / 2
backward:
  x: each * (x - target) / variance
  target: each * (target - x) / variance
  var: sum(slope, axis=-1) if lacks_axis else slope
examples:
  - {x: [3], target: [1], var: [2], g: 1, out: 1.3466, grad: {x: [1], target: [-1], var: [-0.25]}}
