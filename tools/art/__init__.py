"""What the files in fonts/ are made from."""
