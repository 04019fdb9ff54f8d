id: programs/linear_relu_mean
summary: A linear layer, ReLU and a mean.
dims: {B: {min: 1, max: 6}, I: {min: 1, max: 5}, O: {min: 1, max: 4}}
inputs:
  x: {shape: [B, I]}
  weight: {shape: [O, I]}
  bias: {shape: [O]}
rarely:
  - dims: {I: 0}
forward: mean(relu(linear(x, weight, bias)))
backward:
  x: g * (linear(x, weight, bias) > 0) @ weight / (B * O)
  weight: (g * (linear(x, weight, bias) > 0)).T @ x / (B * O)
  bias: g * (linear(x, weight, bias) > 0) / (B * O)
examples:
  - x: [[1, 2]]
    weight: [[1, 1], [-1, -1]]
    bias: [1, 1]
    g: 1
    out: 2
    grad: {x: [[0.5, 0.5]], weight: [[0.5, 1], [0, 0]], bias: [0.5, 0]}
