id: ops/setitem
dims: {N: {min: 1, max: 8}, R: {min: 0, max: 5}}
inputs:
  x: {shape: [..., N]}
  value:
    shape: |
      whole = x[key].shape
      out = (whole, whole, whole, (), whole[1:], whole[:-1] + (1,) if whole else ())[R]
params:
  key: {subscript_of: x}
rarely:
  - dims: {N: 0}
  - params: {key: {subscript_of: x, steps: [-1, -1, -2, 1]}}
  - inputs: {x: {shape: []}}
forward: setitem(x, value, key=key)
backward:
  x: setitem(g, 0, key=key)
  value: g[key]
examples:
  - {x: [1, 2, 3], value: 9, key: "::2", g: [1, 2, 4], out: [9, 2, 9], grad: {x: [0, 2, 0], value: 5}}
