id: ops/erfcx
inputs:
  x: {shape: [...]}
forward: erfcx(x)
let:  # Where it can, a kernel multiplies erfc by the exponential of a rounded square.
  near: where(abs(x) < 27, x, 0)
backward:
  x: g * (2 * x * out - 2 / sqrt(pi))
band:
  forward: erfcx(x) * exp(near * near - near ** 2)
examples:
  - {x: [0, 1], g: [1, 2], out: [1, 0.42758], grad: {x: [-1.1284, -0.54642]}}
