id: ops/i1e
inputs:
  x: {shape: [...]}
forward: i1e(x)
let:  # Up to 8, a kernel sums a Chebyshev series whose terms are as large as its value at 0.
  inner: abs(x) <= 8
  zeroth: where(inner, 1 - (1 - i0e(x)), i0e(x))
  first: where(inner, x * (0.5 - (0.5 - i1e(x) / where(x == 0, 1, x))), i1e(x))
backward:
  x: g * where(x == 0, 0.5, zeroth - out * (sign(x) + 1 / x))
band:
  forward: first
examples:
  - {x: [0, -2], g: [1, 2], out: [0, -0.21527], grad: {x: [0.5, -0.028791]}}
