id: ops/pinv
dims: {M: {min: 1, max: 4}, N: {min: 1, max: 4}}
inputs:
  x: {shape: [..., M, N]}
params:
  rtol: [null, null, 0.001, 0.2]
forward: pinv(x, rtol=rtol)
examples:
  - {x: [[3], [4]], g: [[25, 0]], out: [[0.12, 0.16]], grad: {x: [[0.28], [-0.96]]}}
