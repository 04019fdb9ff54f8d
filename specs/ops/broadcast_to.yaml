id: ops/broadcast_to
inputs:
  x: {shape: [...], broadcast: true}
params:
  shape: {one_of: ["(2,) + x.shape", "(3, 1) + x.shape", "resized(x, -1, 4)", "resized(x, 0, 3)"]}
rarely:
  - params: {shape: {value: x.shape}}
  - params: {shape: {one_of: ["(0,) + x.shape", "resized(x, -1, 0)"]}}
forward: broadcast_to(x, shape=shape)
backward:
  x: g
examples:
  - {x: [5], shape: [3], g: [1, 2, 4], out: [5, 5, 5], grad: {x: [7]}}
