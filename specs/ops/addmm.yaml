id: ops/addmm
dims: {M: {min: 1, max: 5}, K: {min: 0, max: 9}, N: {min: 1, max: 5}, FORM: {min: 0, max: 7}}
inputs:
  x: {shape: "((M, N), (M, N), (N,), (1, N), (M, 1), (1, 1), (1,), ())[FORM]"}
  a: {shape: [M, K]}
  b: {shape: [K, N]}
params:
  beta: [1.0, 1.0, 0.0, 0.1, -2.0]
  alpha: [1.0, 1.0, 0.0, 0.3, -1.5, 2.0]
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
forward: addmm(x, a, b, beta=beta, alpha=alpha)
backward:
  x: beta * g
  a: alpha * (g @ b.T)
  b: alpha * (a.T @ g)
examples:
  - {x: [1], a: [[1, 2]], b: [[3], [4]], beta: 0.5, alpha: 2.0, g: [[1]], out: [[22.5]], grad: {x: [0.5], a: [[6, 8]], b: [[2], [4]]}}
