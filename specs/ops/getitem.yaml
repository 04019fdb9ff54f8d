id: ops/getitem
dims: {N: {min: 1, max: 8}}
inputs:
  x: {shape: [..., N]}
params:
  key: {subscript_of: x}
rarely:
  - dims: {N: 0}
  - params: {key: {subscript_of: x, steps: [-1, -1, -2, 1]}}
  - inputs: {x: {shape: []}}
forward: getitem(x, key=key)
examples:
  - {x: [1, 2, 3], key: "::2", g: [4, 5], out: [1, 3], grad: {x: [4, 0, 5]}}
