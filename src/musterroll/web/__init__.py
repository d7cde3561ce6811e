"""The builder in a browser."""
