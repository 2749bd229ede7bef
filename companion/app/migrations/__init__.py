"""Reads what earlier releases stored. Nothing else knows of their formats."""
