"""The League tab, the pages behind it, and the rules of a season."""
