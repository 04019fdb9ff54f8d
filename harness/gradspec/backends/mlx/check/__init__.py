"""What `gradspec.check` needs of MLX."""
