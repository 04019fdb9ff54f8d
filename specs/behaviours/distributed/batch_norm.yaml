id: behaviours/distributed/batch_norm
summary: Batch norm over a split batch uses the statistics of the whole batch.
dims: {C: {min: 2, max: 3}}
inputs:
  x: {shape: [4, C, 2, 2], placement: 0}
  weight: {shape: [C]}
  bias: {shape: [C]}
forward: batch_norm(x, None, None, weight, bias, training=True)
