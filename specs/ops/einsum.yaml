id: ops/einsum
dims: {I: {min: 1, max: 4}, J: {min: 0, max: 5}, K: {min: 1, max: 3}, L: {min: 2, max: 3}}
inputs:
  x: {shape: "operand(equation, 0, i=I, j=J, k=K, l=L)", broadcast: true}
  y:
    shape: operand(equation, 1, i=I, j=J, k=K, l=L)
    when: operand(equation, 1, i=I, j=J, k=K, l=L) is not None
    broadcast: true
  z:
    shape: operand(equation, 2, i=I, j=J, k=K, l=L)
    when: operand(equation, 2, i=I, j=J, k=K, l=L) is not None
    broadcast: true
params:
  equation:
    # One operand: moves, sums, diagonals and traces.
    - "ijk->kij"
    - "ijl->j"
    - "...li->i..."
    - "ll"
    - "lil->il"
    - "...lll->...l"
    # Two: contractions, batches, a result left implicit, and a letter that only one has.
    - "ij,jk->ik"
    - "lj,ji"
    - "j,j->"
    - "i,l->li"
    - "il,il->il"
    - "lij,lkj->lki"
    - "ijl,lkj->ki"
    - "...ij,...jk->...ik"
    - "l...i,...l"
    - "il,kl->i"
    - "ll,lk->k"
    - "ill,i->l"
    - "il,->li"
    # Three.
    - "ij,jk,kl->il"
    - "il,kl,l->ik"
    - "...i,kil,...l->...k"
    - "il,lk,ki"
rarely:
  - dims: {I: 0}
  - dims: {L: 0}
  - dims: {L: 1}
forward: einsum(x, y, z, equation=equation)
examples:
  - {x: [[1, 2]], y: [3, 4], equation: "ij,j->i", g: [2], out: [11], grad: {x: [[6, 8]], y: [2, 4]}}
