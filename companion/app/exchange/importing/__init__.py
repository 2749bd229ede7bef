"""Reading files into the library, and taking an import back."""
