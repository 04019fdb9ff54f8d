id: ops/fmin
dims: {S: {min: 0, max: 1}}  # Which input holds NaN. Where both do, the result is NaN.
inputs:
  x: {shape: [...], broadcast: true, domain: {also: [nan if S else 0]}}
  y: {shape: [...], broadcast: true, domain: {also: [0 if S else nan]}}
forward: fmin(x, y)
backward:
  x: where(out == x, g, 0)
  y: where(out == y, g, 0)
examples:
  - {x: [1, 5], y: 3, g: [1, 2], out: [1, 3], grad: {x: [1, 0], y: 2}}
