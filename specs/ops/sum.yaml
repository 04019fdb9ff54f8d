id: ops/sum
inputs:
  x: {shape: [...]}
params:
  axis: {axes_of: x}
  keepdims: [false, true]
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
forward: sum(x, axis=axis, keepdims=keepdims)
backward:
  x: unreduce(g, x, axis)
examples:
  - {x: [[1, 2], [3, 4]], axis: 1, g: [1, 2], out: [3, 7], grad: {x: [[1, 1], [2, 2]]}}
