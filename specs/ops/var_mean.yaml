id: ops/var_mean
inputs:
  x: {shape: [...]}
params:
  axis: {axes_of: x}
  keepdims: [false, true]
  correction: [0, 1, 0.5, 2]
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1], correction: [0, 0.5]}}
  - params: {correction: -1}
forward: var_mean(x, axis=axis, keepdims=keepdims, correction=correction)
let:
  deviation: x - mean(x, axis=axis, keepdims=True)
  freedom: count(x, axis) - correction
backward:
  x: unreduce(g[0], x, axis) * 2 * deviation / freedom + unreduce(g[1], x, axis) / count(x, axis)
band:
  forward: (sum(real(deviation * conj(deviation)), axis=axis, keepdims=keepdims) / freedom, mean(x, axis=axis, keepdims=keepdims))
examples:
  - {x: [1, 2, 6], correction: 1, g: [1, 3], out: [7, 3], grad: {x: [-1, 0, 4]}}
