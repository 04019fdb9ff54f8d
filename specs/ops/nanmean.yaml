id: ops/nanmean
inputs:
  x: {shape: [...], domain: {also: [nan]}}
params:
  axis: {axes_of: x}
  keepdims: [false, true]
rarely:
  - {inputs: {x: {shape: [], domain: {also: [nan]}}}, params: {axis: [0, -1]}}
forward: nanmean(x, axis=axis, keepdims=keepdims)
backward:
  x: where(x == x, unreduce(g, x, axis) / sum(x == x, axis=axis, keepdims=True), 0)
examples:
  - {x: [1, .nan, 2], g: 6, out: 1.5, grad: {x: [3, 0, 3]}}
