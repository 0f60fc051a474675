"""Tests that use the built product from outside."""
