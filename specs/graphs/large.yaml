id: graphs/large
summary: Many ops, with room for several regions and changes of placement.
graph:
  size: {min: 6, max: 12}
