"""The games that can be played here, and starting a match of one."""
