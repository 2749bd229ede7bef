"""Data coming in and going out: records, backups, spreadsheets and BG Stats."""
