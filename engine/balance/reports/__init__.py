"""Answers as a designer reads them: findings first, then tables and charts."""
