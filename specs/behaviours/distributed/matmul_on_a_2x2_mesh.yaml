id: behaviours/distributed/matmul_on_a_2x2_mesh
summary: The batch is split along one axis of the mesh, and the weight's columns along the other.
mesh: [2, 2]
dims: {K: {min: 2, max: 4}}
inputs:
  x: {shape: [4, K], placement: [0, replicate]}
  w: {shape: [K, 6], placement: [replicate, 1]}
forward: tanh(x @ w)
