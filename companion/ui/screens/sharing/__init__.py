"""Inviting other devices to a table that this computer serves."""
