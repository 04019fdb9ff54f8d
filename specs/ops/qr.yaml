id: ops/qr
summary: Judged on the squared sizes of q and r and on their product, which are free of sign and phase.
dims: {M: {min: 1, max: 5}, N: {min: 1, max: 5}, FORM: {min: 0, max: 3}}
inputs:
  x: {shape: [..., M, N]}
params:
  # The complete q of a tall matrix is not unique, so it has no derivative.
  mode: {one_of: ["'reduced'", "'complete' if M <= N else 'reduced'"]}
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
forward: |
  q, r = qr(x, mode=mode)
  of_q, of_r = q * conjugated(q), r * conjugated(r)
  out = (of_r, of_q, (of_q, of_r), q @ r)[FORM]
examples:
  - {x: [[3], [4]], FORM: 0, g: [[1]], out: [[25]], grad: {x: [[6], [8]]}}
