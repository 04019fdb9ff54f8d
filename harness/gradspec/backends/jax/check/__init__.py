"""What `gradspec.check` needs from JAX. These modules import it."""
