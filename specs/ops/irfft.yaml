id: ops/irfft
dims: {N: {min: 2, max: 9}, L: {min: 1, max: 12}}
inputs:
  x: {shape: [..., N], dtype: complex}
params:
  n: {one_of: [None, L]}
  axis: {axis_of: x}
  norm: [backward, backward, ortho, forward]
rarely:
  - inputs: {x: {shape: [0, N], dtype: complex}}
forward: irfft(x, n=n, axis=axis, norm=norm)
examples:
  - {x: [3+5j, 1-2j, -1], g: [0, 4, 0, 0], out: [1, 2, 0, 0], grad: {x: [1, -2j, -1]}}
