id: ops/matrix_exp
dims: {N: {min: 1, max: 4}}
inputs:
  x: {shape: [..., N, N]}
rarely:
  - dims: {N: 0}
forward: matrix_exp(x)
backward:
  x: |
    n = x.shape[-1]
    block = concat((concat((x.mT, g), axis=-1), concat((0 * x, x.mT), axis=-1)), axis=-2)
    size = matrix_norm(block, ord=1, keepdims=True)
    terms = maximum(size / 3, 1) * expm1(minimum(size, 3))
    out = matrix_exp(block + terms - terms)[..., :n, n:]
# Scaling and squaring sums a series for a matrix of norm up to about 3. That rounds by the size of
# its terms, which may cancel, and the error is repeated for each factor of the power.
band:
  forward: |
    size = matrix_norm(x, ord=1, keepdims=True)
    terms = maximum(size / 3, 1) * expm1(minimum(size, 3))
    out = matrix_exp(x + terms - terms)
examples:
  - {x: [[0, 2], [0, 0]], g: [[0, 1], [0, 0]], out: [[1, 2], [0, 1]], grad: {x: [[1, 1], [0.6667, 1]]}}
