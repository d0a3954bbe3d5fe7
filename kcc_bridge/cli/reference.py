"""`kcc-bridge explain` and `kcc-bridge reference`."""

from pathlib import Path
from typing import Annotated

import typer

from kcc_bridge.api.names import Scope
from kcc_bridge.cli.common import ProviderOption, count, progress, report


def explain(
    subject: Annotated[
        str,
        typer.Argument(
            metavar="KIND[.PATH]",
            help="Such as SQLInstance.settings.tier. Terraform's and upjet's names work too.",
        ),
    ],
    provider: ProviderOption = None,
    scope: Annotated[
        Scope | None,
        typer.Option(help="The scope to describe. [default: namespaced, if the provider has that]"),
    ] = None,
) -> None:
    """Describe a kind or one of its fields, offline."""
    from kcc_bridge.provider import Provider
    from kcc_bridge.reference import explain as offline

    typer.echo(offline.explain(Provider.load(provider), subject, scope).encode())


def reference(
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DIR", help="The folder to write.")
    ],
    provider: ProviderOption = None,
) -> None:
    """Write a page, an example and a strict JSON Schema for each kind of a provider."""
    from kcc_bridge.provider import Provider
    from kcc_bridge.reference.directory import write_reference

    loaded = Provider.load(provider)
    with progress(f"Describing {count(len(loaded.catalog.kinds), 'kind')}") as advance:
        written = write_reference(loaded, output, advance)
    report(f"{output}: {count(written, 'file')}; README.md is the index")
