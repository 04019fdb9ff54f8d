id: ops/logsumexp
inputs:
  x: {shape: [...]}
  weights: {shape: [...], broadcast: true, domain: nonnegative, optional: true}
params:
  axis: {axes_of: x}
  keepdims: [false, true]
rarely:
  - inputs: {x: {shape: []}, weights: {shape: [], domain: positive, optional: true}}
    params: {axis: [0, -1]}
  - inputs: {weights: {shape: [...], broadcast: true, domain: {min: -0.25}}}
forward: logsumexp(x, weights, axis=axis, keepdims=keepdims)
backward:
  x: unreduce(g, x, axis) * exp(x - unreduce(out, x, axis)) * (1 if weights is None else weights)
  weights: unreduce(g, x, axis) * exp(x - unreduce(out, x, axis))
examples:
  - {x: [0, 0], g: 1, out: 0.6931, grad: {x: [0.5, 0.5]}}
