"""What `gradspec.check` needs from tinygrad. These modules import it."""
