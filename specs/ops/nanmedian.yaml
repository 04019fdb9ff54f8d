id: ops/nanmedian
inputs:
  x: {shape: [...], domain: {also: [nan]}}
params:
  axis: {axes_of: x}
  keepdims: [false, true]
  interpolation: [lower, midpoint]
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1]}}
forward: nanmedian(x, axis=axis, keepdims=keepdims, interpolation=interpolation)
examples:
  - {x: [7, .nan, 1, 5, 3], g: 2, out: 3, grad: {x: [0, 0, 0, 0, 2]}}
  - {x: [7, .nan, 1, 5, 3], interpolation: midpoint, g: 2, out: 4, grad: {x: [0, 0, 0, 1, 1]}}
