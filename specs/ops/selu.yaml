id: ops/selu
inputs:
  x: {shape: [...]}
forward: selu(x)
let:
  alpha: 1.6732632423543772
  scale: 1.0507009873554805
backward:
  x: g * where(x > 0, scale, out + scale * alpha)
band:
  forward: scale * where(x > 0, x, alpha * (exp(where(x > 0, 0, x)) - 1))
examples:
  - {x: [-1, 3], g: [1, 2], out: [-1.1113, 3.1521], grad: {x: [0.64677, 2.1014]}}
