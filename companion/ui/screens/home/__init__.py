"""The first screen: running matches, games to start, and tonight's results."""
