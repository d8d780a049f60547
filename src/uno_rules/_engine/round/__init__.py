"""Setting up, dealing, coming and going, and ending."""
