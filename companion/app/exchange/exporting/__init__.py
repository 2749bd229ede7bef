"""Writing backups, spreadsheets and play files."""
