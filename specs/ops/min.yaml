id: ops/min
inputs:
  x: {shape: [...]}
params:
  axis: {axes_of: x}
  keepdims: [false, true]
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
forward: min(x, axis=axis, keepdims=keepdims)
backward:
  x: where(x == unreduce(out, x, axis), unreduce(g, x, axis), 0)
examples:
  - {x: [1, 5, 2], g: 2, out: 1, grad: {x: [2, 0, 0]}}
