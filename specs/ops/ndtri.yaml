id: ops/ndtri
inputs:
  x: {shape: [...], domain: {above: 0, below: 1}}
forward: ndtri(x)
backward:
  x: g * exp(out * out / 2) * sqrt(2 * pi)
let:  # In the tails, a kernel subtracts a correction from this first estimate.
  estimate: sqrt(-2 * log(where(x < 0.5, x, 1 - x))) * sign(x - 0.5)
band:
  forward: where(abs(x - 0.5) > 0.36, estimate - (estimate - ndtri(x)), ndtri(x))
examples:
  - {x: [0.5, 0.975], g: [1, 2], out: [0, 1.96], grad: {x: [2.5066, 34.22]}}
