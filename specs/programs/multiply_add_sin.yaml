id: programs/multiply_add_sin
summary: An input that is used twice.
inputs:
  x: {shape: [...]}
  y: {shape: [...], broadcast: true}
forward: x * y + sin(x)
backward:
  x: g * (y + cos(x))
  y: g * x
examples:
  - {x: [0, 1], y: [2, 3], g: [1, 1], out: [0, 3.8415], grad: {x: [3, 3.5403], y: [0, 1]}}
