"""Measures how well an owner's tools are found with no language model."""
