"""Buttons become answers, and prompts become light, sound and words."""

FALLBACK = "en"  # This language has every text, so it stands in for any that another lacks.
