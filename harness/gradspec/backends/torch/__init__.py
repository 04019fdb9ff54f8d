"""PyTorch: eager, torch.compile, checkpoint, and DTensor on two gloo ranks."""
