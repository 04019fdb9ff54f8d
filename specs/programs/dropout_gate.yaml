id: programs/dropout_gate
summary: Randomness between two nonlinear ops, so that a recomputed region must repeat its draw.
dims: {B: {min: 2, max: 5}, D: {min: 1, max: 5}}
inputs:
  x: {shape: [B, D]}
  gate: {shape: [D]}
rarely:
  - dims: {B: 0}
  - dims: {B: 1}
forward: dropout(tanh(x), p=0.5) * sigmoid(gate)
