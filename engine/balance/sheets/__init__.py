"""The content's numbers as a spreadsheet, and a changed one as a mod."""
