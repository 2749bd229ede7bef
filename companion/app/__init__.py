"""What people do with matches. No Flet."""
