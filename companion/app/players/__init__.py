"""The roster of people who play."""
