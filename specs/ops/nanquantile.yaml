id: ops/nanquantile
dims: {L: {min: 1, max: 3}, M: {min: 1, max: 4}, N: {min: 1, max: 7}, R: {min: 0, max: 5}, Q: {min: 0, max: 3}}
inputs:
  x: {shape: "((N,), (N + 2,), (M, N), (N, M), (L, 2, M), (1, M, 1, 2, L))[R]", domain: {also: [nan]}}
  q: {shape: "(Q,) if Q else ()", domain: unit}
params:
  axis: {axes_of: x}
  keepdims: [false, true]
  interpolation: [linear, linear, linear, linear, lower, higher, midpoint, nearest]
rarely:
  - inputs: {x: {shape: []}}
forward: nanquantile(x, q, axis=axis, keepdims=keepdims, interpolation=interpolation)
examples:
  - {x: [9, .nan, 1, 5], q: 0.625, g: 1, out: 6, grad: {x: [0.25, 0, 0, 0.75], q: 8}}
