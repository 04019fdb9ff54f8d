id: behaviours/custom/tanh
summary: A custom function that saves its output.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
functions:
  my_tanh:
    takes: [x]
    forward: tanh(x)
    saves: [out]
    backward: {x: g * (1 - out * out)}
forward: my_tanh(x)
