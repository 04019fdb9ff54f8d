id: ops/ihfft
dims: {N: {min: 1, max: 9}, L: {min: 1, max: 12}}
inputs:
  x: {shape: [..., N]}
params:
  n: {one_of: [None, L]}
  axis: {axis_of: x}
  norm: [backward, backward, ortho, forward]
rarely:
  - inputs: {x: {shape: [0, N]}}
forward: ihfft(x, n=n, axis=axis, norm=norm)
examples:
  - {x: [4, 8, 0, 0], g: [4, 4j, 0], out: [3, 1+2j, -1], grad: {x: [1, 2, 1, 0]}}
