id: ops/lstsq
dims:
  M: {min: 1, max: 5}
  N: {min: 1, max: 4}
  K: {min: 1, max: 3}
  FORM: {min: 0, max: 4}  # 0: b is a vector. Above 2: there may be a batch.
inputs:
  a: {shape: "(..., M, N) if FORM > 2 else (M, N)", broadcast: true}
  b: {shape: "(..., M, K) if FORM > 2 else (M, K) if FORM else (M,)", broadcast: true}
params:
  # gelsy cuts off a pivoted QR factorisation and not singular values, which gives another result.
  rcond: {one_of: [None, None, "None if driver == 'gelsy' else 0.001", "None if driver == 'gelsy' else 0.2"]}
  driver: [null, gels, gelsy, gelsd, gelss]
  # LAPACK leaves residuals only for a tall matrix of full rank, and gelsy leaves none.
  residuals: {one_of: [False, "M > N and rcond is None and driver != 'gelsy'"]}
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
  - dims: {K: 0, FORM: 1}
  - params: {rcond: [0.0, -1.0], driver: [null, gelsd, gelss]}
forward: lstsq(a, b, rcond=rcond, driver=driver, residuals=residuals)
band:
  # The residuals are stationary in the solution, so frameworks hold it fixed, with its error.
  forward: |
    found = lstsq(a, b, rcond=rcond, driver=driver)
    errors = a @ stop_gradient(found) - b
    columns = errors[..., None] if b.ndim == 1 else errors
    out = (found, sum(real(columns * conj(columns)), axis=-2)) if residuals else found
examples:
  - {a: [[1], [1]], b: [[1], [3]], g: [[1]], out: [[2]], grad: {a: [[-1.5], [-0.5]], b: [[0.5], [0.5]]}}
  - a: [[1], [1]]
    b: [[1], [3]]
    residuals: true
    g: [[[0]], [1]]
    out: [[[2]], [2]]
    grad: {a: [[4], [-4]], b: [[-2], [2]]}
