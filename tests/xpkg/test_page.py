"""The guide to the package, with a local base and registry, and stand-ins for the wheels."""

import json
import sys

import pytest
import yaml

from kcc_bridge.bundled import STARTER_PROVIDER
from kcc_bridge.sandbox.binaries import find_binaries, find_programs
from tests.manual.pages import Walk, blocks_of
from tests.support.registry import CRANE
from tests.xpkg.images import Base, Package, oci_files, python_outline, write_files

pytestmark = pytest.mark.slow

# Not this Python, which spares the builds their bytecode.
VERSION = f"3.{sys.version_info.minor + 1}"


def test_a_package_is_built_and_pushed(registry, small_wheels, tmp_path):
    intel = Base(python_outline(VERSION))
    arm = Base(python_outline(VERSION, "aarch64"), platform="linux/arm64")
    (tmp_path / "provider").symlink_to(STARTER_PROVIDER)
    (tmp_path / "crane").symlink_to(*find_programs(CRANE))
    words = {
        "python:3.13-slim": str(write_files(tmp_path / "base", oci_files(intel, arm))),
        "registry.example.com": registry.host,
        "package push": f"package push --ca-file {registry.authority}",
        # pip then checks the constraints against what is installed, and changes nothing.
        "pip install": "pip install --dry-run",
        "'.[package]'": "'kcc-bridge[package]'",
    }
    repository = f"{registry.host}/platform/provider-kcc"

    with Walk("guides/package.md", tmp_path, replacing=words) as page:
        page.environment |= small_wheels | {"SSL_CERT_FILE": str(registry.authority)}
        page.run("-o provider.xpkg")
        page.run("--platform linux/arm64")
        index = json.loads(registry.crane("manifest", f"{repository}:v1.0.0"))
        assert [each["platform"]["architecture"] for each in index["manifests"]] == [
            "amd64",
            "arm64",
        ]

        page.run("pip install")
        assert "kubernetes==" in (tmp_path / "constraints.txt").read_text()

        page.run("-o crds-only.xpkg")
        assert list(Package(tmp_path / "crds-only.xpkg").files) == ["package.yaml"]
        page.documents("my-provider/kustomization.yaml")
        built = yaml.safe_load_all(page.shell(f"{find_binaries().kubectl} kustomize my-provider"))
        specs = {obj["kind"]: obj.get("spec") for obj in built}

    pod = specs["DeploymentRuntimeConfig"]["deploymentTemplate"]["spec"]["template"]["spec"]
    assert pod["containers"][0]["image"] == f"{registry.host}/platform/kcc-bridge:v1.0.0"
    assert specs["Provider"]["package"] == f"{repository}:v1.0.0"


def test_getting_started_builds_and_pushes_with_the_same_commands():
    """Its own test has no base to pull, and so leaves them out."""
    assert (
        blocks_of("guides/package.md")[0].text in blocks_of("tutorials/getting-started.md")[0].text
    )
