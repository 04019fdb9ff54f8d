id: ops/tile
inputs:
  x: {shape: [...]}
params:
  repetitions: [[2], [3], [1], [2, 1], [1, 3], [2, 2], [2, 1, 2], [1, 2, 1, 2], [2, 1, 1, 1, 1, 2], [0, 2]]
rarely:
  - params: {repetitions: [[], [0], [2, 0]]}
forward: tile(x, repetitions=repetitions)
examples:
  - {x: [1, 2], repetitions: [2], g: [1, 2, 4, 8], out: [1, 2, 1, 2], grad: {x: [5, 10]}}
