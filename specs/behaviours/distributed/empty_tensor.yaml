id: behaviours/distributed/empty_tensor
summary: A distributed tensor without elements goes through an op, and adds nothing to a sum.
dims: {N: {min: 2, max: 4}}
inputs:
  x: {shape: [4, 0], placement: 0}
  w: {shape: [4, N], placement: 0}
forward: sin(2 * w) + sum(sin(x), axis=1, keepdims=True)
