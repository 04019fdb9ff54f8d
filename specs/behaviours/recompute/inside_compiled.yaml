id: behaviours/recompute/inside_compiled
summary: A compiled function around the framework's recompute of a Linear and ReLU.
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
static: [forward]
recompute: [layer]
