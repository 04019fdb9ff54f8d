id: graphs/views
summary: Ops on views of each other, whose strides and cotangents are not contiguous.
graph:
  size: {min: 3, max: 8}
  favour: [reshape, permute_dims, getitem, broadcast_to, diagonal, unfold, squeeze, expand_dims,
           flatten, split, unstack, flip, sum]
