id: ops/angle
inputs:
  x: {shape: [...]}
forward: angle(x)
backward:
  x: complex(-g * imag(x), g * real(x)) / square(abs(x)) if is_complex(x) else 0 * g
examples:
  - {x: [-2, 3], g: [1, 2], out: [3.1416, 0], grad: {x: [0, 0]}}
