"""The vocabulary. Each word is one class, with its fields, behaviour, text and what lint needs of it."""
