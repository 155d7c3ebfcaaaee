"""A run with its content, and what all other rules stand on: sheets, terrain, scopes and triggers."""
