id: ops/cosh
inputs:
  x: {shape: [...]}
forward: cosh(x)
let:  # Halving under the exponential puts off its overflow.
  rising: exp(x - log(2))
  falling: exp(-x - log(2))
  even: rising + falling
  odd: where(abs(x) < 1, sinh(x), rising - falling)
backward:
  x: g * odd
band:
  forward: even
examples:
  - {x: [0, 1], g: [1, 2], out: [1, 1.5431], grad: {x: [0, 2.3504]}}
