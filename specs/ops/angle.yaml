id: ops/angle
inputs:
  x: {shape: [...], dtype: complex}
forward: angle(x)
backward:
  x: complex(-g * imag(x), g * real(x)) / square(abs(x))
examples:
  - {x: [3+4j, -1j], g: [25, 1], out: [0.9273, -1.5708], grad: {x: [-4+3j, 1]}}
