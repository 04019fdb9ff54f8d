id: ops/fft
dims: {N: {min: 1, max: 9}, L: {min: 1, max: 12}}
inputs:
  x: {shape: [..., N]}
params:
  n: {one_of: [None, L]}
  axis: {axis_of: x}
  norm: [backward, backward, ortho, forward]
rarely:
  - inputs: {x: {shape: [0, N]}}
forward: fft(x, n=n, axis=axis, norm=norm)
examples:
  - {x: [1, 2, 0], n: 4, g: [1, 1j, 0, 0], out: [3, 1-2j, -1, 1+2j], grad: {x: [1, 0, 1]}}
