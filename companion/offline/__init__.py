"""The static site that runs Tableside wholly in a browser."""
