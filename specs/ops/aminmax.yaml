id: ops/aminmax
inputs:
  x: {shape: [...]}
params:
  axis: {axes_of: x}
  keepdims: [false, true]
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
forward: aminmax(x, axis=axis, keepdims=keepdims)
backward:
  x: |
    least = where(x == unreduce(out[0], x, axis), unreduce(g[0], x, axis), 0)
    out = least + where(x == unreduce(out[1], x, axis), unreduce(g[1], x, axis), 0)
examples:
  - {x: [1, 5, 2], g: [2, 3], out: [1, 5], grad: {x: [2, 3, 0]}}
