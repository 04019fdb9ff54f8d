id: ops/erfinv
inputs:
  x: {shape: [...], domain: {above: -1, below: 1}}
forward: erfinv(x)
backward:
  x: g * exp(out * out) * (sqrt(pi) / 2)
band:  # The tails are fitted in log(1 - x * x).
  forward: erfinv(where(abs(x) > 0.5, sign(x) * sqrt(x * x), x))
examples:
  - {x: [0, 0.5], g: [1, 2], out: [0, 0.47694], grad: {x: [0.88623, 2.2252]}}
