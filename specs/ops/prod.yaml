id: ops/prod
inputs:
  x: {shape: [...]}
params:
  axis: {axes_of: x}
  keepdims: [false, true]
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
forward: prod(x, axis=axis, keepdims=keepdims)
backward:
  x: unreduce(g * out, x, axis) / x
examples:
  - {x: [2, 4, 3], g: 1, out: 24, grad: {x: [12, 6, 8]}}
