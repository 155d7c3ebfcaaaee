"""What creatures do with a step: by command for the hero, and by their definitions for the rest."""
