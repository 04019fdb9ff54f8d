id: behaviours/custom/saved_intermediate
summary: A custom function saves a tensor that is neither an input nor an output.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
functions:
  swish:
    takes: [x]
    forward: |
      gate = sigmoid(x)
      out = x * gate
    saves: [gate, x]
    backward: {x: g * gate * (1 + x * (1 - gate))}
forward: swish(x)
