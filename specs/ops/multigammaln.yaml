id: ops/multigammaln
inputs:
  x: {shape: [...], domain: {above: (p - 1) / 2}}
params:
  p: [1, 2, 3, 5]
forward: multigammaln(x, p=p)
let:  # A kernel steps each argument up.
  shifted: stack((x, x - 0.5, x - 1, x - 1.5, x - 2))[:p]
  terms: lgamma(shifted + 2) - log(shifted) - log1p(shifted)
backward:
  x: g * sum(digamma(shifted + 1) - 1 / shifted, axis=0)
band:
  forward: sum(terms, axis=0) + p * (p - 1) / 4 * log(pi)
examples:
  - {x: [1, 2], p: 2, g: [1, 2], out: [1.1447, 0.45158], grad: {x: [-2.5407, 0.91855]}}
