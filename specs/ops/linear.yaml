id: ops/linear
dims: {I: {min: 1, max: 8}, O: {min: 1, max: 6}}
inputs:
  x: {shape: [..., I]}
  weight: {shape: [O, I]}
  bias: {shape: [O], optional: true}
rarely:
  - dims: {I: 0}
  - dims: {O: 0}
forward: linear(x, weight, bias)
backward:
  x: g @ weight
  weight: expand_dims(g, axis=-1) * expand_dims(x, axis=-2)
  bias: g
examples:
  - {x: [1, 2], weight: [[3, 4]], bias: [5], g: [2], out: [16], grad: {x: [6, 8], weight: [[2, 4]], bias: [2]}}
