"""What the templates show, worked out from reviews."""
