id: ops/channel_dropout
dims: {N: {min: 1, max: 3}, C: {min: 1, max: 4}, L: {min: 1, max: 4}, R: {min: 2, max: 5}}
inputs:
  x: {shape: "(N, C, L, 2, 2)[:R]"}
params:
  p: [0.5, 0.5, 0.1, 0.75, 0.0, 1.0]
  training: [true, true, true, false]
rarely:
  - dims: {N: 0}
  - dims: {C: 0}
  - dims: {L: 0, R: 3}
forward: channel_dropout(x, p=p, training=training)
backward:
  x: g * out / x
band:
  backward: false  # It holds only where x is not zero.
examples:
  - {x: [[[1, 0], [3, 4]]], g: [[[4, 5], [6, 7]]], out: [[[2, 0], [0, 0]]], grad: {x: [[[8, 10], [0, 0]]]}}
