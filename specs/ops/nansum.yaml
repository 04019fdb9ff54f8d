id: ops/nansum
inputs:
  x: {shape: [...], domain: {also: [nan]}}
params:
  axis: {axes_of: x}
  keepdims: [false, true]
rarely:
  - {inputs: {x: {shape: [], domain: {also: [nan]}}}, params: {axis: [0, -1]}}
forward: nansum(x, axis=axis, keepdims=keepdims)
backward:
  x: where(x == x, unreduce(g, x, axis), 0)
examples:
  - {x: [1, .nan, 2], g: 5, out: 3, grad: {x: [5, 0, 5]}}
