id: behaviours/distributed/uneven_batch
summary: A replicated weight gets the gradient of a batch that does not divide by the ranks.
dims: {I: {min: 2, max: 4}, O: {min: 2, max: 4}}
inputs:
  x: {shape: [5, I], placement: 0}
  w: {shape: [I, O]}
forward: sum(tanh(x @ w))
