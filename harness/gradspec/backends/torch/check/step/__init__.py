"""Record a PyTorch training step, for `gradspec.check_step`."""
