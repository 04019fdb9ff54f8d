id: behaviours/tape/gradient_of_a_gradient
summary: A gradient penalty. The first gradient leaves the inputs' own gradients alone.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N]}
  w: {shape: [N]}
forward: sin(x) * w
steps: |
  slope = grad(forward(), x)
  backward(slope * slope + x)
  expect(slope, x.grad, w.grad)
