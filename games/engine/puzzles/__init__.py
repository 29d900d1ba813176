"""Racks that go down whole, on tables that must be reworked. docs/learning.md has the method."""
