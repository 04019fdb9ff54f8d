id: behaviours/recompute/by_hand_with_weights
summary: A hand-written recompute around a compiled Linear and ReLU gives the weights their gradients.
dims: {I: {min: 2, max: 4}, O: {min: 2, max: 4}}
inputs:
  x: {shape: [4, I]}
  w: {shape: [O, I]}
  b: {shape: [O]}
functions:
  layer:
    takes: [x, w, b]
    forward: relu(linear(x, w, b))
  again:
    takes: [x, w, b]
    forward: layer(x, w, b)
    backward: vjp(layer, x, w, b, g=g)
forward: sin(again(x, w, b))
static: [layer]
