"""Run and record a JAX training step, for `gradspec.check_step`."""
