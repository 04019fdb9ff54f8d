id: ops/segment_reduce
dims:
  N: {min: 1, max: 9}
  L: x.shape[axis]
  # Without `initial`, an empty segment has no finite mean, maximum or minimum.
  LEAST: 0 if initial is not None or reduce == "sum" or reduce == "prod" else 1
  PARTS: {min: 1, max: "min(L, 3) if LEAST else 3"}
  A: {min: LEAST, max: L - LEAST * (PARTS - 1)}  # A and B are the ends of the first two segments.
  B: {min: A + LEAST if PARTS == 3 else A, max: L - LEAST if PARTS == 3 else L}
inputs:
  x: {shape: [..., N]}
params:
  reduce: [sum, prod, mean, max, min]
  lengths: {one_of: [None, "((L,), (A, L - A), (A, B - A, L - B))[PARTS - 1]"]}
  offsets: {value: "(0, A, B)[:PARTS] + (L,) if lengths is None else None"}
  axis: {axis_of: x}
  initial: [null, null, null, 1.5, -0.25, 0.0]
  bucket_size: [null, null, 1, 3]
rarely:
  - dims: {N: 0}
forward: |
  out = segment_reduce(
      x, reduce=reduce, lengths=lengths, offsets=offsets, axis=axis, initial=initial,
      bucket_size=bucket_size,
  )
let:
  runs: lengths or sizes(array_split(x, indices_or_sections=offsets[1:-1], axis=axis), axis)
  pulled: repeat(g, repeats=runs, axis=axis)
  result: repeat(out, repeats=runs, axis=axis)
  terms: repeat(segment_reduce(0 * x + 1, reduce="sum", lengths=runs, axis=axis), repeats=runs, axis=axis)
backward:
  x: |
    shared = pulled / terms if reduce == "mean" else pulled
    is_extreme = reduce == "max" or reduce == "min"
    out = pulled * result / x if reduce == "prod" else pulled * (x == result) if is_extreme else shared
examples:
  - {x: [1, 5, 2], reduce: max, lengths: [2, 1], g: [3, 4], out: [5, 2], grad: {x: [0, 3, 4]}}
  - {x: [1, 5, 2], reduce: mean, lengths: [2, 1], g: [3, 4], out: [3, 2], grad: {x: [1.5, 1.5, 4]}}
  - {x: [3, 5], reduce: prod, lengths: [0, 2], initial: 2.0, g: [7, 1], out: [2, 30], grad: {x: [10, 6]}}
