"""Sharded execution in one process: a local array per rank, and explicit collectives."""
