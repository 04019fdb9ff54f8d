id: behaviours/custom/two_in_a_row
summary: Two custom functions with an ordinary op between them.
dims: {N: {min: 2, max: 4}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N, N]}
functions:
  product:
    takes: [x, w]
    forward: x @ w
    backward: {x: g @ w.T, w: x.T @ g}
  cube:
    takes: [x]
    forward: x * x * x
    backward: {x: 3 * g * x * x}
forward: cube(tanh(product(x, w)))
