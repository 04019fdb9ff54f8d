id: ops/ldexp
dims: {R: {min: 0, max: 4}}
inputs:
  x: {shape: [...], broadcast: true}
  exponent:
    shape: [...]
    broadcast: true
    dtype: int
    domain: {min: "(-3, -8, -8, -30, -120)[R]", max: "(3, 0, 8, 30, 120)[R]"}
forward: ldexp(x, exponent)
backward:
  x: ldexp(g, exponent)
examples:
  - {x: [3, 5], exponent: [2, -1], g: [1, 2], out: [12, 2.5], grad: {x: [4, 1]}}
