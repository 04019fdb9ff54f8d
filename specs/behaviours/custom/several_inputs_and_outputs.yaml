id: behaviours/custom/several_inputs_and_outputs
summary: Three inputs and three outputs, one of them a scalar.
dims: {N: {min: 2, max: 4}}
inputs:
  x: {shape: [4, N], placement: 0}
  y: {shape: [4, N], placement: 0}
  z: {shape: [4, N], placement: 0}
functions:
  three:
    takes: [x, y, z]
    forward: (x * y, sin(z) + x, sum(y * z))
    backward:
      x: g[0] * y + g[1]
      y: g[0] * x + g[2] * z
      z: g[1] * cos(z) + g[2] * y
forward: three(x, tanh(y), z)
