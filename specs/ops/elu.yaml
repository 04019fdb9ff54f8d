id: ops/elu
inputs:
  x: {shape: [...]}
params:
  alpha: [1.0, 0.5, 2.0]
rarely:
  - params: {alpha: 0.0}
  - params: {alpha: -0.5}
forward: elu(x, alpha=alpha)
backward:
  x: where(x > 0, g, g * (out + alpha))
band:
  forward: where(x > 0, x, alpha * (exp(where(x > 0, 0, x)) - 1))
examples:
  - {x: [-1, 3], alpha: 2.0, g: [1, 2], out: [-1.2642, 3], grad: {x: [0.7358, 2]}}
