id: graphs/pairs
summary: Two ops, which a compiler may fuse or rewrite together.
graph:
  size: 2
