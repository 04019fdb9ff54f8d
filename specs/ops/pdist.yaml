id: ops/pdist
dims: {N: {min: 2, max: 5}, D: {min: 1, max: 4}}
inputs:
  x: {shape: [N, D]}
params:
  p: [2.0, 2.0, 2.0, 1.0, 1.5, 3.0, .inf, 0.5, 0.0]
rarely:
  - dims: {N: 1}
  - dims: {N: 0}
  - dims: {D: 0}
forward: pdist(x, p=p)
band:  # A kernel takes the root with a rounded exponent.
  forward: abs(pdist(x, p=p) ** p) ** (1 / p) if p and p < inf else pdist(x, p=p)
examples:
  - x: [[0, 0], [3, 4], [0, 4]]
    g: [1, 2, 3]
    out: [5, 4, 3]
    grad: {x: [[-0.6, -2.8], [3.6, 0.8], [-3, 2]]}
