id: behaviours/distributed/partial_to_replicate
summary: A product over a split axis leaves a partial sum, which is added up before a nonlinear op.
dims: {N: {min: 2, max: 4}}
inputs:
  x: {shape: [N, 4], placement: 1}
  w: {shape: [4, N], placement: 0}
forward: tanh(redistribute(x @ w, 'replicate'))
