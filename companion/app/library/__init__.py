"""The data folder as a whole, through which every change is saved."""
