id: ops/roll
dims:
  S: {min: 0, max: 18}
  T: {min: 0, max: 6}
  A: {min: 0, max: "max(2 * x.ndim - 1, 0)"}
  B: {min: 0, max: "max(2 * x.ndim - 1, 0)"}
  R: {min: 0, max: "3 if x.ndim else 0"}
inputs:
  x: {shape: [...]}
params:
  shift: {value: "(S - 9, T - 3) if R == 3 else S - 9"}
  axis: {value: "(None, A - x.ndim, A - x.ndim, (A - x.ndim, B - x.ndim))[R]"}  # A and B may coincide.
forward: roll(x, shift=shift, axis=axis)
backward:
  x: flip(roll(flip(g), shift=shift, axis=axis))
examples:
  - {x: [1, 2, 3], shift: 1, g: [4, 5, 6], out: [3, 1, 2], grad: {x: [5, 6, 4]}}
