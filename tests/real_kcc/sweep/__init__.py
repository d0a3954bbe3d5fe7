"""Every fixture of KCC's through the whole life of a resource. See `docs/internals/real-kcc.md`."""
