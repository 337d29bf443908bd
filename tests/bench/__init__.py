"""Benchmarks: how long the game takes to hear, and to answer."""
