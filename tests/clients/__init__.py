"""Real clients from PyPI, unchanged, against the real system."""
