"""The web servers: one for this computer, and one for guests and the owner's phone."""
