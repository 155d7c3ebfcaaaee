"""The tcod window: it draws state and sends commands."""
