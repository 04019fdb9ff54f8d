id: ops/i0
inputs:
  x: {shape: [...]}
forward: i0(x)
let:  # Up to 8, a kernel sums a Chebyshev series whose terms are as large as its value at 0.
  inner: abs(x) <= 8
  growth: exp(where(inner, abs(x), 0))
  zeroth: where(inner, growth * (1 - (1 - i0(x) / growth)), i0(x))
  first: where(inner, x * growth * (0.5 - (0.5 - i1(x) / growth / where(x == 0, 1, x))), i1(x))
backward:
  x: g * (first - sign(x) * zeroth) + g * sign(x) * zeroth  # The product rule on exp(|x|).
band:
  forward: zeroth
examples:
  - {x: [0, -2], g: [1, 2], out: [1, 2.2796], grad: {x: [0, -3.1813]}}
