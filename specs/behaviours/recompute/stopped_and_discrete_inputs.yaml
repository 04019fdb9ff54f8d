id: behaviours/recompute/stopped_and_discrete_inputs
summary: A region takes a mask and a stopped input beside one that needs a gradient.
dims: {N: {min: 3, max: 6}}
inputs:
  x: {shape: [4, N], placement: 0}
  scale: {shape: [4, N], placement: 0, grad: false}
  keep: {shape: [4, N], placement: 0, dtype: bool}
forward: where(keep, sin(x * scale), x * x)
