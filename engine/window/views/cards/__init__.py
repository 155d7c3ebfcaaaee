"""Things put into words for the panel and the menus, all from their definitions."""
