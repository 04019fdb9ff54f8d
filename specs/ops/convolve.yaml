id: ops/convolve
dims:
  R: {min: 0, max: 5}  # Half of the draws are vectors.
  RANK: (1, 1, 1, 2, 2, 3)[R]
  D: {min: 1, max: 3}
  H: {min: 1, max: 4}
  W: {min: 1, max: 8}
  KD: {min: 1, max: "min(D, 2)"}
  KH: {min: 1, max: "min(H, 3)"}
  KW: {min: 1, max: "min(W, 5)"}
  ORDER: {min: 0, max: 2}  # In one draw of three, the smaller input comes first.
inputs:
  x: {shape: "((D, H, W) if ORDER else (KD, KH, KW))[-RANK:]"}
  y: {shape: "((KD, KH, KW) if ORDER else (D, H, W))[-RANK:]"}
params:
  mode: [full, same, valid]
forward: convolve(x, y, mode=mode)
examples:
  - {x: [1, 2, 3], y: [4, 5], g: [1, 2, 4, 8], out: [4, 13, 22, 15], grad: {x: [14, 28, 56], y: [17, 34]}}
  - {x: [4, 5], y: [1, 2, 3], mode: same, g: [1, 2, 4], out: [4, 13, 22], grad: {x: [17, 10], y: [14, 28, 16]}}
