"""What lint works out about content before it judges it."""
