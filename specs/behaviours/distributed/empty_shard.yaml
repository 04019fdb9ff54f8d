id: behaviours/distributed/empty_shard
summary: A batch of one row is split, so one rank holds nothing of it.
dims: {N: {min: 2, max: 4}}
inputs:
  x: {shape: [1, N], placement: 0}
forward: sin(x) * x
