"""Looking for what can be abused: loops, wins with no risk, and the strongest builds."""
