id: ops/i0e
inputs:
  x: {shape: [...]}
forward: i0e(x)
let:  # Up to 8, a kernel sums a Chebyshev series whose terms are as large as its value at 0.
  inner: abs(x) <= 8
  zeroth: where(inner, 1 - (1 - i0e(x)), i0e(x))
  first: where(inner, x * (0.5 - (0.5 - i1e(x) / where(x == 0, 1, x))), i1e(x))
backward:
  x: g * (first - sign(x) * out)
band:
  forward: zeroth
examples:
  - {x: [1, -2], g: [1, 2], out: [0.46576, 0.30851], grad: {x: [-0.25785, 0.18648]}}
