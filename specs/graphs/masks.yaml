id: graphs/masks
summary: Ops that models give masks, so that an intermediate can be -inf while the result is finite.
graph:
  size: {min: 2, max: 4}
  favour: [add, where, masked_fill, logaddexp, logsumexp, logcumsumexp, log_softmax, softmax, exp,
           maximum, max, cummax, cross_entropy]
