"""`kcc-bridge package build` and `kcc-bridge package push`."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from kcc_bridge.cli.common import ProviderOption, count, progress, report

_NAME = re.compile(r"[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?")

PlainHttpOption = Annotated[
    bool,
    typer.Option("--plain-http", help="Reach the registry without TLS, and send no credentials."),
]
CaFileOption = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", exists=True, dir_okay=False, help="The registry's certificate authority."
    ),
]


class Platform(StrEnum):
    AMD64 = "linux/amd64"
    ARM64 = "linux/arm64"


def build(
    output: Annotated[
        Path,
        typer.Option(
            "-o", "--output", metavar="FILE", dir_okay=False, help="The xpkg file to write."
        ),
    ],
    provider: ProviderOption = None,
    base: Annotated[
        str | None,
        typer.Option(
            metavar="IMAGE",
            help="An image with Python to build the controller's image on, as a reference or a "
            "tarball. Without it, the package has only the CRDs.",
        ),
    ] = None,
    platform: Annotated[Platform, typer.Option(help="What the image runs on.")] = Platform.AMD64,
    name: Annotated[str, typer.Option(help="The package's name.")] = "provider-kcc",
    plain_http: PlainHttpOption = False,
    ca_file: CaFileOption = None,
) -> None:
    """Write a Crossplane package from a provider directory."""
    if not _NAME.fullmatch(name):
        raise typer.BadParameter("--name takes up to 63 lower-case letters, digits and hyphens")
    if base == "":
        # As from an unset variable. Somebody who meant an image must not get a package without one.
        raise typer.BadParameter("--base is empty")
    from kcc_bridge.provider import Provider
    from kcc_bridge.xpkg.build import Recipe, build_package
    from kcc_bridge.xpkg.reference import Access

    recipe = Recipe(Provider.load(provider), name, platform, base, Access(plain_http, ca_file))
    digest = build_package(recipe, output, report)
    kinds = count(len(recipe.provider.catalog.kinds), "kind")
    report(f"{output}: {name} with {kinds}, {output.stat().st_size / 2**20:.1f} MiB, {digest}")
    if platform is Platform.ARM64:
        report("For GKE's Arm nodes, add install/options/arm64 to your kustomization's components")
    if base is None:
        report(
            "Without --base, this package has no controller. Build the Dockerfile with the same "
            "provider directory, and name that image for the container package-runtime in the "
            "Provider's DeploymentRuntimeConfig."
        )


def push(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE", help="An xpkg file for each platform.")
    ],
    target: Annotated[
        str, typer.Argument(metavar="REF", help="Where to push, as HOST/REPOSITORY:TAG.")
    ],
    plain_http: PlainHttpOption = False,
    ca_file: CaFileOption = None,
) -> None:
    """Upload a package, and print its reference with the digest."""
    from kcc_bridge.xpkg.push import push as push_files
    from kcc_bridge.xpkg.reference import Access

    with progress("Pushing") as advance:
        pushed = push_files(files, target, Access(plain_http, ca_file), advance)
    typer.echo(pushed)
    if pushed.host.endswith(("-docker.pkg.dev", "gcr.io")):
        report(
            "Crossplane pulls this with its own ServiceAccount, which needs "
            "roles/artifactregistry.reader on the repository, as the nodes do"
        )
    if "." not in pushed.host:
        report(f"warning: Crossplane 2 takes only a registry with a dot, unlike {pushed.host}")
