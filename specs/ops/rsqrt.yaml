id: ops/rsqrt
inputs:
  x: {shape: [...], domain: positive, complex: true}
forward: rsqrt(x)
backward:
  x: -g / 2 * out ** 3
examples:
  - {x: [1, 4], g: [1, 2], out: [1, 0.5], grad: {x: [-0.5, -0.125]}}
