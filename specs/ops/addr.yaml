id: ops/addr
dims: {M: {min: 1, max: 7}, N: {min: 1, max: 7}, FORM: {min: 0, max: 7}}
inputs:
  x: {shape: "((M, N), (M, N), (N,), (1, N), (M, 1), (1, 1), (1,), ())[FORM]"}
  u: {shape: [M]}
  v: {shape: [N]}
params:
  beta: [1.0, 1.0, 0.0, 0.1, -2.0]
  alpha: [1.0, 1.0, 0.0, 0.3, -1.5, 2.0]
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
forward: addr(x, u, v, beta=beta, alpha=alpha)
backward:
  x: beta * g
  u: alpha * (g @ v)
  v: alpha * (u @ g)
examples:
  - {x: [[1, 2]], u: [2], v: [3, 4], beta: 0.5, alpha: 2.0, g: [[1, 2]], out: [[12.5, 17]], grad: {x: [[0.5, 1]], u: [22], v: [4, 8]}}
