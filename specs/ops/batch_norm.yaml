id: ops/batch_norm
dims: {N: {min: 1, max: 5}, C: {min: 1, max: 4}, L: {min: 1, max: 4}, R: {min: 2, max: 5}}
inputs:
  x: {shape: "(N, C, L, 2, 3)[:R]"}
  # The running statistics are state, which no framework differentiates.
  running_mean: {shape: [C], when: not training, grad: false}
  running_var: {shape: [C], when: not training, grad: false, domain: nonnegative}
  weight: {shape: [C], optional: true}
  bias: {shape: [C], optional: true}
params:
  training: [true, true, false]
  eps: [1e-5, 1e-3, 0.1]
rarely:
  - dims: {N: 0}
  - dims: {L: 0, R: 3}
  - params: {eps: 0.0, training: false}
forward: batch_norm(x, running_mean, running_var, weight, bias, training=training, eps=eps)
let:
  axes: (0, 2, 3, 4)[:x.ndim - 1]
  column: (x.shape[1], 1, 1, 1)[:x.ndim - 1]
  centre: mean(x, axis=axes, keepdims=True) if training else reshape(running_mean, shape=column)
  spread: var(x, axis=axes, keepdims=True) if training else reshape(running_var, shape=column)
  scale: rsqrt(spread + eps)
  # Fused kernels fold the mean into a shift, and so subtract after scaling.
  unit: x * scale - centre * scale
  gain: 1 if weight is None else reshape(weight, shape=column)
  pulled: g * gain
  along: unit * mean(pulled * unit, axis=axes, keepdims=True)
backward:
  x: scale * (pulled - mean(pulled, axis=axes, keepdims=True) - along if training else pulled)
  weight: sum(g * x * scale, axis=axes) - sum(g * centre * scale, axis=axes)
  bias: sum(g, axis=axes)
band:
  forward: unit * gain + (0 if bias is None else reshape(bias, shape=column))
examples:
  - x: [[1], [3]]
    training: true
    eps: 3.0
    g: [[1], [0]]
    out: [[-0.5], [0.5]]
    grad: {x: [[0.1875], [-0.1875]]}
