id: ops/addmv
dims: {M: {min: 1, max: 5}, K: {min: 0, max: 9}, FORM: {min: 0, max: 3}}
inputs:
  x: {shape: "((M,), (M,), (1,), ())[FORM]"}
  a: {shape: [M, K]}
  v: {shape: [K]}
params:
  beta: [1.0, 1.0, 0.0, 0.1, -2.0]
  alpha: [1.0, 1.0, 0.0, 0.3, -1.5, 2.0]
rarely:
  - dims: {M: 0}
forward: addmv(x, a, v, beta=beta, alpha=alpha)
backward:
  x: beta * g
  a: alpha * outer(g, v)
  v: alpha * (g @ a)
examples:
  - {x: [1], a: [[1, 2]], v: [3, 4], beta: 0.5, alpha: 2.0, g: [1], out: [22.5], grad: {x: [0.5], a: [[6, 8]], v: [2, 4]}}
