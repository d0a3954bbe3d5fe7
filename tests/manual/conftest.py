"""These tests use the shared sandbox of `tests/support/fixtures.py`."""

from tests.support.health import _healthy_controller  # noqa: F401
