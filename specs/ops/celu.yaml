id: ops/celu
inputs:
  x: {shape: [...]}
params:
  alpha: [1.0, 0.3, 2.0, -1.5]
forward: celu(x, alpha=alpha)
backward:
  x: where(x > 0, g, g * (out / alpha + 1))
band:
  forward: where(x > 0, x, alpha * (exp(where(x > 0, 0, x) / alpha) - 1))
examples:
  - {x: [-2, 3], alpha: 2.0, g: [1, 2], out: [-1.2642, 3], grad: {x: [0.36788, 2]}}
