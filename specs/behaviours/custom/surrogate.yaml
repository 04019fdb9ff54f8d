id: behaviours/custom/surrogate
summary: Every mode uses a declared backward that is not the derivative.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
functions:
  spike:
    takes: [x]
    forward: tanh(8 * x)
    backward: {x: g / (1 + x * x)}
    surrogate: true
forward: spike(x) * x
examples:
  - {x: [[3], [3], [3], [3]], grad: {x: [[1.3], [1.3], [1.3], [1.3]]}}
