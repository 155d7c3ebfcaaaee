"""A pack's files, in a folder or a zip, and the pictures and sounds among them."""
