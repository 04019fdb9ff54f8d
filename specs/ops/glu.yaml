id: ops/glu
dims: {N: {min: 1, max: 4}}
inputs:
  x: {shape: [..., 2 * N]}
params:
  axis: {axis_of: x}  # An axis of odd size is drawn again.
rarely:
  - dims: {N: 0}
forward: glu(x, axis=axis)
let:
  halves: split(x, sizes=(out.shape[axis], out.shape[axis]), axis=axis)
  gate: sigmoid(halves[1])
backward:
  x: concat((g * gate, g * halves[0] * gate * (1 - gate)), axis=axis)
examples:
  - {x: [4, 0], g: [2], out: [2], grad: {x: [1, 2]}}
