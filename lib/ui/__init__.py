"""Buttons become answers, and prompts become light, sound and words."""
