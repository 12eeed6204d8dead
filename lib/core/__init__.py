"""The engine that every game shares: the records, chance, steps, actions and views."""
