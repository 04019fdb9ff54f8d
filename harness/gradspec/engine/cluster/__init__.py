"""Jobs on a Dask cluster.

`client` submits calls. On a Dask worker, `host` passes each to a `job`: a process of our own.
"""
