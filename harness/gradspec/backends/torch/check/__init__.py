"""What `gradspec.check` needs from PyTorch. These modules import it."""
