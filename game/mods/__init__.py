"""Level 0: YAML layers to checked, typed settings."""
