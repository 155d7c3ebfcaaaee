"""What a bot does while foes are about."""
