id: ops/nan_to_num
inputs:
  # By default an infinity becomes the largest number of the dtype, which is too large to judge.
  # The param `nan` hides the constant of that name.
  x:
    shape: [...]
    domain: {also: [inf - inf, 0 if posinf is None else inf, 0 if neginf is None else -inf]}
params:
  nan: [0.0, 1.5, -0.3]
  posinf: [null, 100.0, 0.1, -2.0]
  neginf: [null, -100.0, -0.1, 3.0]
rarely:
  - params: {posinf: 0.0, neginf: 0.0}
forward: nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)
backward:
  x: where(abs(x) < inf, g, 0)
examples:
  - {x: [2, .nan, .inf], nan: 1.5, posinf: 100.0, g: [1, 2, 3], out: [2, 1.5, 100], grad: {x: [1, 0, 0]}}
