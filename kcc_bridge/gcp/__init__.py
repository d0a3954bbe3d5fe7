"""A read-only view of GCP, in the shape of Config Connector's objects.

KCC cannot look at a resource without writing to it. This is the only code that talks to GCP, and
it sends nothing that could change a resource. `docs/reference/reading-gcp.md` has the rules.
"""

from kcc_bridge.gcp.errors import Denied, GcpError, Unavailable, Unidentified, UnreadableKind
from kcc_bridge.gcp.live import Live
from kcc_bridge.gcp.login import Login

__all__ = [
    "Denied",
    "GcpError",
    "Live",
    "Login",
    "Unavailable",
    "Unidentified",
    "UnreadableKind",
]
