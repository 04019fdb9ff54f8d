"""`gradspec.check` for the library of an adapter."""
