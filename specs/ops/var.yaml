id: ops/var
inputs:
  x: {shape: [...]}
params:
  axis: {axes_of: x}
  keepdims: [false, true]
  correction: [0, 1, 0.5, 2]
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1], correction: [0, 0.5]}}
  - params: {correction: -1}
forward: var(x, axis=axis, keepdims=keepdims, correction=correction)
let:
  deviation: x - mean(x, axis=axis, keepdims=True)
  freedom: count(x, axis) - correction
backward:
  x: unreduce(g, x, axis) * 2 * deviation / freedom
band:
  forward: sum(real(deviation * conj(deviation)), axis=axis, keepdims=keepdims) / freedom
examples:
  - {x: [1, 2, 6], correction: 1, g: 1, out: 7, grad: {x: [-2, -1, 3]}}
