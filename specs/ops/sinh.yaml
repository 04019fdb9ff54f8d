id: ops/sinh
inputs:
  x: {shape: [...]}
forward: sinh(x)
let:  # Halving under the exponential puts off its overflow.
  rising: exp(x - log(2))
  falling: exp(-x - log(2))
  even: rising + falling
  odd: where(abs(x) < 1, sinh(x), rising - falling)
backward:
  x: g * even
band:
  forward: odd
examples:
  - {x: [0, 1], g: [1, 2], out: [0, 1.1752], grad: {x: [1, 3.0862]}}
