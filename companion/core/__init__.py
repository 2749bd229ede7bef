"""What every game shares. Standard library only, and no sentence meant for people."""
