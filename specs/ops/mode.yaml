id: ops/mode
summary: Of several most frequent values, it takes the smallest.
dims: {N: {min: 1, max: 9}}
inputs:
  # Without the single values, few elements would repeat, and the mode would be the minimum.
  x: {shape: [..., N], domain: {also: [-0.5, 0.75, 2]}}
params:
  axis: {axis_of: x}
  keepdims: [false, true]
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
  - params: {axis: null}
forward: mode(x, axis=axis, keepdims=keepdims)
backward:
  x: where(x == unreduce(out, x, axis), unreduce(g, x, axis), 0)
examples:
  - {x: [3, 1, 2], g: 2, out: 1, grad: {x: [0, 2, 0]}}
  - {x: [3, 1, 3, 2], g: 2, out: 3, grad: {x: [0, 0, 2, 0]}}
