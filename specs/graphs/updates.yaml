id: graphs/updates
summary: Intermediates, views and inputs that are changed in place.
graph:
  size: {min: 2, max: 7}
  favour: [add, multiply, add, multiply, add, multiply, getitem, permute_dims, reshape, setitem]
  in_place: true
