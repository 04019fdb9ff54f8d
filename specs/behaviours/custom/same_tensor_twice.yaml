id: behaviours/custom/same_tensor_twice
summary: One tensor is both inputs of a custom function, and gets both gradients.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
functions:
  lopsided:
    takes: [a, b]
    forward: sin(a) * b
    backward: {a: g * cos(a) * b, b: g * sin(a)}
forward: tanh(lopsided(x, x))
