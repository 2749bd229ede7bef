"""Small pieces that screens and boards are built from."""
