id: graphs/small
summary: A few ops, with fan-out, shared inputs and several outputs.
graph:
  size: {min: 3, max: 5}
