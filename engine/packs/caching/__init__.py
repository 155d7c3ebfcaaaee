"""What was checked before, kept so that it need not be checked again."""
