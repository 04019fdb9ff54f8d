id: ops/std
inputs:
  x: {shape: [...]}
params:
  axis: {axes_of: x}
  keepdims: [false, true]
  correction: [0, 1, 0.5, 2]
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1], correction: [0, 0.5]}}
  - params: {correction: -1}
forward: std(x, axis=axis, keepdims=keepdims, correction=correction)
let:
  deviation: x - mean(x, axis=axis, keepdims=True)
  freedom: count(x, axis) - correction
backward:
  x: unreduce(g / out, x, axis) * deviation / freedom
band:
  forward: sqrt(sum(real(deviation * conj(deviation)), axis=axis, keepdims=keepdims) / freedom)
examples:
  - {x: [1, 3], g: 1, out: 1, grad: {x: [-0.5, 0.5]}}
