"""Making a stored run fit today's format and content, or saying why it cannot."""
