"""What every importer has to say of the provider that it is given."""

from kcc_bridge import bundled
from kcc_bridge.api.catalog import Catalog
from kcc_bridge.api.errors import InputError
from kcc_bridge.api.names import Scope
from kcc_bridge.importers.report import ImportReport
from kcc_bridge.provider import Provider


def check_scope(catalog: Catalog, scope: Scope) -> None:
    if scope not in catalog.scopes:
        other = catalog.scopes[0]
        raise InputError(f"this provider has no kinds of scope {scope}; use --scope {other}")


def advise_on_losses(provider: Provider, report: ImportReport) -> None:
    is_starter = provider.directory == bundled.STARTER_PROVIDER
    if is_starter and any(entry.is_loss and not entry.errors for entry in report.entries):
        report.note(
            f"the starter provider has only {len(provider.catalog.kinds)} kinds and their commonly "
            "used fields; to lose less, give --provider one that `kcc-bridge generate` made from "
            "Config Connector's CRDs"
        )
