"""Run jobs on a Dask cluster.

`client` submits calls. On a Dask worker, `host` passes each call to a `job`, which is a subprocess.
"""
