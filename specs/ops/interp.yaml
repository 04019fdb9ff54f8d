id: ops/interp
summary: The points come in any order, so sort them for a kernel that needs them sorted.
dims: {N: {min: 2, max: 6}}
inputs:
  x: {shape: [...]}
  xp: {shape: [N]}
  fp: {shape: [N]}
  left: {shape: [], optional: true, when: extrapolate == "none" or extrapolate == "right"}
  right: {shape: [], optional: true, when: extrapolate == "none" or extrapolate == "left"}
params:
  period: [null, null, null, null, 2.5, -4.0]
  extrapolate: [none, none, none, none, left, right, both]
rarely:
  - dims: {N: 1}
forward: interp(x, xp, fp, left, right, period=period, extrapolate=extrapolate)
examples:
  - x: [-1, 1.5, 5]
    xp: [1, 3]
    fp: [2, 10]
    left: 7
    g: [1, 2, 3]
    out: [7, 4, 10]
    grad: {x: [0, 8, 0], xp: [-6, -2], fp: [1.5, 3.5], left: 1}
