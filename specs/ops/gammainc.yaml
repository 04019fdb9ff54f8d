id: ops/gammainc
inputs:
  a: {shape: [...], broadcast: true, domain: positive}
  x: {shape: [...], broadcast: true, domain: nonnegative}
forward: gammainc(a, x)
let:  # A kernel scales a sum by the exponential of a rounded exponent.
  t: where(x == 0, 1, x)
  is_right: x > where(a > 1, a, 1)
  scale: exp(a * log(t) - t - (lgamma(a + 2) - log(a) - log1p(a)) - (xlogy(a, t) - t - lgamma(a)))
  steps: where(is_right, 16 / (1 + t), 0)  # Its continued fraction is long where x is near 1.
  rounding: scale * exp(steps * t / t - steps)
backward:
  x: g * exp((a - 1) * log(x) - x - lgamma(a))
band:  # It may get either function as the complement of the other.
  forward: 1 - where(is_right, gammaincc(a, x) * rounding, 1 - gammainc(a, x) * rounding)
examples:
  - {a: 1, x: 1, g: 2, out: 0.63212, grad: {a: -0.86346, x: 0.73576}}
