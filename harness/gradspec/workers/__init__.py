"""Start, call, limit and end the processes that run a framework."""
