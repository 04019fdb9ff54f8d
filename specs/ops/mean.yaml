id: ops/mean
inputs:
  x: {shape: [...]}
params:
  axis: {axes_of: x}
  keepdims: [false, true]
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
forward: mean(x, axis=axis, keepdims=keepdims)
backward:
  x: unreduce(g, x, axis) / count(x, axis)
examples:
  - {x: [1, 2, 6], g: 3, out: 3, grad: {x: [1, 1, 1]}}
