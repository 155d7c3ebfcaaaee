"""Effects: each makes something happen."""
