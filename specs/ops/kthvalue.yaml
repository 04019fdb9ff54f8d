id: ops/kthvalue
dims: {N: {min: 1, max: 8}}
inputs:
  x: {shape: [..., N]}
params:
  k: {min: 1, max: "x.shape[axis]"}
  axis: {axis_of: x}
  keepdims: [false, true]
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1], k: 1}}
forward: kthvalue(x, k=k, axis=axis, keepdims=keepdims)
backward:
  x: where(x == unreduce(out, x, axis), unreduce(g, x, axis), 0)
examples:
  - {x: [3, 1, 2], k: 2, g: 5, out: 2, grad: {x: [0, 0, 5]}}
