"""The page of `ronda sim`. It shows a simulated box and passes presses on; it holds no rules."""
