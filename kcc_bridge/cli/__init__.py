"""The command line. A command imports what it needs when it runs, so that `--help` is quick."""

import atexit
import gc
import sys
from typing import Annotated

import typer

from kcc_bridge import __version__
from kcc_bridge.api.errors import BridgeError
from kcc_bridge.cli import (
    diff,
    doctor,
    generate,
    import_gcp,
    import_kcc,
    import_terraform,
    import_upjet,
    package,
    promote,
    reference,
    render,
    run,
    sandbox,
    simulate,
    webhook,
)
from kcc_bridge.cli.common import report
from kcc_bridge.cli.provider_flags import TakingProviderFlags

app = typer.Typer(
    name="kcc-bridge",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # A traceback with locals could show a secret.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
packages = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
importers = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
webhooks = typer.Typer(no_args_is_help=True, rich_markup_mode=None)

# The list of commands cuts a summary off at the end of its line.
app.command(short_help="Try it on a local cluster, with a simulated KCC.")(sandbox.sandbox)
app.command(short_help="Simulate KCC on a cluster of your own.")(simulate.simulate)
app.command(short_help="Write a provider directory from KCC's CRDs.")(generate.generate)
app.command(short_help="Check managed resources, and print their KCC objects.")(render.render)
app.command(short_help="Describe a kind or a field.")(reference.explain)
app.command(short_help="Write a page, an example and a schema for each kind.")(reference.reference)
app.command(short_help="Show what applying managed resources would change.")(diff.diff)
app.command(short_help="Say what keeps a cluster from working, and the fix.")(doctor.doctor)
app.command(short_help="Run the controller.", cls=TakingProviderFlags)(run.run)
app.add_typer(packages, name="package", help="Build and push a Crossplane package.")
packages.command()(package.build)
packages.command()(package.push)
app.add_typer(importers, name="import", help="Print managed resources for what already exists.")
importers.command("gcp", short_help="From resources in GCP.")(import_gcp.import_gcp)
importers.command("kcc", short_help="From KCC objects, in files or a cluster.")(
    import_kcc.import_kcc
)
importers.command("terraform", short_help="From a Terraform or OpenTofu state.")(
    import_terraform.import_terraform
)
importers.command("upjet", short_help="From provider-upjet-gcp's managed resources.")(
    import_upjet.import_upjet
)
app.command(short_help="Let imported managed resources act.")(promote.promote)
app.add_typer(webhooks, name="webhook", help="Add a kind of your own, behind an HTTPS endpoint.")
webhooks.command(short_help="Print a kind's CRD, RBAC and registration.")(webhook.generate)
webhooks.command(short_help="Test an endpoint against the protocol.")(webhook.check)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"kcc-bridge {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version)
    ] = False,
) -> None:
    """A Crossplane provider for GCP whose engine is Config Connector (KCC)."""


def main() -> None:
    # Catalogs and the cache are many long-lived objects. The collector would scan them again and
    # again, and once more on the way out.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    try:
        app(prog_name="kcc-bridge")
    except BridgeError as error:
        report(f"error: {error}")
        sys.exit(1)
