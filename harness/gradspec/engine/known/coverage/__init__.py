"""What a drafted run judged, and what a later run no longer can."""
