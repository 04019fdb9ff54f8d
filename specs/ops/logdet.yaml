id: ops/logdet
dims: {N: {min: 1, max: 5}, SQUARED: {min: 0, max: 1}}
inputs:
  x: {shape: "(..., N, N) if SQUARED else (N, N)"}
rarely:
  - dims: {N: 0}
# A batch of random matrices nearly always has a negative determinant, but their squares have none.
forward: logdet(x @ x) if SQUARED else logdet(x)
backward:
  x: (2 if SQUARED else 1) * unreduce(g, x, (-2, -1)) * inv(x).mT
band: {backward: false}
examples:
  - {x: [[3, 4], [1, 2]], SQUARED: 0, g: 1, out: 0.6931, grad: {x: [[1, -0.5], [-2, 1.5]]}}
