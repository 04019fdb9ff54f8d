id: ops/max
inputs:
  x: {shape: [...]}
params:
  axis: {axes_of: x}
  keepdims: [false, true]
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
forward: max(x, axis=axis, keepdims=keepdims)
backward:
  x: where(x == unreduce(out, x, axis), unreduce(g, x, axis), 0)
examples:
  - {x: [1, 5, 2], g: 2, out: 5, grad: {x: [0, 2, 0]}}
