"""What every game shares: the table, chance, steps, prompts, undo and the save format."""
