id: ops/softplus
inputs:
  x: {shape: [...]}
params:
  beta: [1.0, 2.0, 0.5]
  threshold: [40.0, 20.0, 2.0]
rarely:
  - params: {beta: -1.5}
  - params: {threshold: 0.0}
  - params: {threshold: -1.0}
forward: softplus(x, beta=beta, threshold=threshold)
backward:
  x: where(beta * x > threshold, g, g * sigmoid(beta * x))
band:
  forward: |
    is_linear = beta * x > threshold
    out = where(is_linear, x, log(1 + exp(beta * where(is_linear, 0, x))) / beta)
examples:
  - {x: [0, 3], beta: 2.0, threshold: 5.0, g: [1, 2], out: [0.3466, 3], grad: {x: [0.5, 2]}}
