"""Ops that rearrange, repeat or pad elements."""
