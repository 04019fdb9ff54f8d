id: ops/std
inputs:
  x: {shape: [...]}
params:
  axis: {axes_of: x}
  keepdims: [false, true]
  correction: [0, 1, 0.5, 2]
forward: std(x, axis=axis, keepdims=keepdims, correction=correction)
backward:
  x: |
    deviation = x - mean(x, axis=axis, keepdims=True)
    out = unreduce(g / out, x, axis) * deviation / (count(x, axis) - correction)
band:
  forward: |
    deviation = x - mean(x, axis=axis, keepdims=True)
    total = sum(deviation * deviation, axis=axis, keepdims=keepdims)
    out = sqrt(total / (count(x, axis) - correction))
examples:
  - {x: [1, 3], g: 1, out: 1, grad: {x: [-0.5, 0.5]}}
