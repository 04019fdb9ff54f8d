id: ops/alpha_dropout
inputs:
  x: {shape: [...]}
params:
  p: [0.5, 0.5, 0.1, 0.75, 0.0, 1.0]
  training: [true, true, true, false]
  channelwise: [false, true]
forward: alpha_dropout(x, p=p, training=training, channelwise=channelwise)
examples:
  - {x: [1, 2], p: 0.5, g: [1, 2], out: [1.6656, -0.7792], grad: {x: [0.8864, 0]}}
