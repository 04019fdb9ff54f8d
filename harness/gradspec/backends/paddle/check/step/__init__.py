"""Record a Paddle training step, for `gradspec.check_step`."""
