id: ops/log_ndtr
inputs:
  x: {shape: [...]}
forward: log_ndtr(x)
let:  # Outside the tails, a kernel may take the logarithm of a probability that was rounded.
  inner: abs(x) <= 8
backward:
  x: g * exp(-x * x / 2 - out) / sqrt(2 * pi)
band:
  forward: where(inner, log(ndtr(where(inner, x, 0))), log_ndtr(x))
examples:
  - {x: [0, -10], g: [1, 2], out: [-0.69315, -53.231], grad: {x: [0.79788, 20.196]}}
