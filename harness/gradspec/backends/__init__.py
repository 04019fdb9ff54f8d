"""The Backend interface, source emission, and the worker processes that run the source."""
