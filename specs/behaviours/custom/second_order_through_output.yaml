id: behaviours/custom/second_order_through_output
summary: A custom backward is differentiated in turn, through the output that it saved.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
functions:
  my_exp:
    takes: [x]
    forward: exp(x)
    saves: [out]
    backward: {x: g * out}
forward: my_exp(x)
steps: |
  slope = grad(forward(), x)
  backward(slope * x)
  expect(slope, x.grad)
