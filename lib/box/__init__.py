"""The box as an appliance: the main loop, settings, and when to save, dim and sleep."""
