id: ops/cdist
dims: {M: {min: 1, max: 4}, N: {min: 1, max: 3}, D: {min: 1, max: 4}}
inputs:
  x: {shape: [..., M, D], broadcast: true}
  y: {shape: [..., N, D], broadcast: true}
params:
  p: [2.0, 2.0, 2.0, 1.0, 1.5, 3.0, .inf, 0.5, 0.0]
  compute_mode: [use_mm_for_euclid_dist_if_necessary, use_mm_for_euclid_dist, donot_use_mm_for_euclid_dist]
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
  - dims: {D: 0}
forward: cdist(x, y, p=p, compute_mode=compute_mode)
let:
  is_necessary: compute_mode != 'donot_use_mm_for_euclid_dist' and (x.shape[-2] > 25 or y.shape[-2] > 25)
  by_product: p == 2 and (compute_mode == 'use_mm_for_euclid_dist' or is_necessary)
  steps: x[..., :, None, :] - y[..., None, :, :]
  share: abs(steps) == out[..., None] if p == inf else (abs(steps) / out[..., None]) ** (p - 1)
  pulled: (p > 0) * g[..., None] * sign(steps) * share
  ratio: g / out
  squares: sum(x * x, axis=-1)[..., :, None] + sum(y * y, axis=-1)[..., None, :] - 2 * x @ y.mT
  powers: abs(sum(abs(steps) ** p, axis=-1)) ** (1 / p)  # Simulated underflow can cross zero.
backward:
  x: x * sum(ratio, axis=-1)[..., None] - ratio @ y if by_product else sum(pulled, axis=-2)
  y: y * sum(ratio, axis=-2)[..., None] - ratio.mT @ x if by_product else -sum(pulled, axis=-3)
band:
  forward: sqrt(abs(squares)) if by_product else powers if 0 < p and p < inf else cdist(x, y, p=p)
examples:
  - {x: [[0, 0]], y: [[3, 4]], g: [[1]], out: [[5]], grad: {x: [[-0.6, -0.8]], y: [[0.6, 0.8]]}}
