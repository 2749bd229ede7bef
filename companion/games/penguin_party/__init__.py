"""Penguin Party: stack penguins into a pyramid and take as few orca chips as you can."""
