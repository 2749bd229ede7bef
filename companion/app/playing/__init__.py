"""What the screens of a match work with."""
