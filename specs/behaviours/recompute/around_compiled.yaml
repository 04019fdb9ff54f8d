id: behaviours/recompute/around_compiled
summary: The framework's recompute around a compiled Linear and ReLU.
dims: {I: {min: 2, max: 4}, O: {min: 2, max: 4}}
inputs:
  x: {shape: [4, I]}
  w: {shape: [O, I]}
  b: {shape: [O]}
functions:
  layer:
    takes: [x, w, b]
    forward: relu(linear(x, w, b))
forward: layer(x, w, b)
static: [layer]
recompute: [forward]
