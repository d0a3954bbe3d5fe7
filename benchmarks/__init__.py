"""Measurements against the targets in docs/reference/performance.md. `make bench` runs them all."""
