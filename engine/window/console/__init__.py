"""The look that draws views on one tcod console: a glyph and two colours a cell."""
