id: ops/betaln
inputs:
  a: {shape: [...], broadcast: true, domain: positive}
  b: {shape: [...], broadcast: true, domain: positive}
rarely:  # The beta function may then be negative, and its absolute value is taken.
  - inputs: {a: {shape: [...], broadcast: true}, b: {shape: [...], broadcast: true}}
forward: betaln(a, b)
let:  # A kernel reflects a negative argument of lgamma, then steps it up.
  zero: 0 * a * b
  z: stack((a + zero, b + zero, a + b))
  right: where(z < 0, 1 - z, z)
  angle: pi * where(z < 0, z, 0.5)
  on_the_right: lgamma(right + 2) - log(right) - log1p(right)
  terms: where(z < 0, log(pi / abs(sin(angle))) - on_the_right, on_the_right)
  slopes: digamma(right + 1) - 1 / right - where(z < 0, pi / tan(angle), 0)
backward:
  a: g * (slopes[0] - slopes[2])
  b: g * (slopes[1] - slopes[2])
band:
  forward: terms[0] + terms[1] - terms[2]
examples:
  - {a: [1, 2], b: 2, g: [1, 2], out: [-0.69315, -1.7918], grad: {a: [-1.5, -1.6667], b: -2.1667}}
