"""What `gradspec.check` needs from TensorFlow. These modules import it."""
