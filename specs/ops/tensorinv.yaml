id: ops/tensorinv
dims: {I: {min: 1, max: 3}, J: {min: 1, max: 2}, FORM: {min: 0, max: 4}}
inputs:
  x: {shape: "((I * J, I * J), (I * J, I, J), (I, J, I * J), (I, J, J, I), (I, 1, J, I * J))[FORM]"}
params:
  ind: {value: "(1, 1, 2, 2, 3)[FORM]"}
rarely:
  - dims: {I: 0}
forward: tensorinv(x, ind=ind)
let:
  inverse: reshape(out, shape=(I * J, I * J)).T
backward:
  x: reshape(-inverse @ reshape(g, shape=inverse.shape) @ inverse, shape=x.shape)
band: {backward: false}
examples:
  - x: [[[2, 0]], [[0, 4]]]
    ind: 2
    g: [[[1], [1]], [[1], [1]]]
    out: [[[0.5], [0]], [[0], [0.25]]]
    grad: {x: [[[-0.25, -0.125]], [[-0.125, -0.0625]]]}
