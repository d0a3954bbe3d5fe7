"""python -m benchmarks.commands FOLDER_OF_KCC_CRDS

How long `generate`, `reference`, `explain`, `render`, the importers and `--help` take with the full
provider. Needs Linux or macOS. Exits 1 if it misses a target.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.import_project import measure_project
from benchmarks.import_terraform import measure_import
from benchmarks.targets import Targets
from benchmarks.timing import measure, summarize

# It keeps nothing, which is the quickest way: the collector then has nothing to scan.
PARSE = """
import pathlib, sys, yaml
for path in sorted(pathlib.Path(sys.argv[1]).glob("*.yaml")):
    yaml.load(path.read_bytes(), yaml.CSafeLoader)
"""
INSTANCE = """
apiVersion: sql.kcc.m.crossplane.io/v1beta1
kind: SQLInstance
metadata: {name: orders, namespace: shop}
spec:
  forProvider: {project: shop, region: europe-west1, settings: {tier: db-f1-micro}}
"""
REPEATS = 9
COMMAND = ("-m", "kcc_bridge")


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("crds", type=Path)
    crds, targets = parser.parse_args().crds, Targets()
    if not any(crds.glob("*.yaml")):
        parser.error(f"{crds} is not a folder of YAML files")
    with tempfile.TemporaryDirectory() as scratch:
        parses, generations, references = [], [], []
        for number in range(REPEATS):
            # In turns, so that other load on the machine falls on both alike.
            parses.append(measure("-c", PARSE, crds))
            provider = Path(scratch, str(number))
            generations.append(measure(*COMMAND, "generate", "--from", crds, "-o", provider))
            pages = Path(scratch, f"reference-{number}")
            references.append(measure(*COMMAND, "reference", "-p", provider, "-o", pages))
        parse, generate = summarize("parse", parses), summarize("generate", generations)
        targets.check("generate, to the parse", generate.wall_seconds / parse.wall_seconds, 1.5)
        reference = summarize("reference", references)
        targets.check("reference, to generate", reference.wall_seconds / generate.wall_seconds, 2)

        (manifest := Path(scratch, "instance.yaml")).write_text(INSTANCE)
        for limit, *arguments in (
            (0.3, "--help"),
            (1, "render", "-p", provider, manifest),
            (1, "explain", "-p", provider, "ContainerCluster"),
        ):
            runs = [measure(*COMMAND, *arguments) for _ in range(REPEATS)]
            targets.check(arguments[0], summarize(arguments[0], runs).wall_seconds, limit, "s")
        measure_import(provider, Path(scratch), targets)
        measure_project(provider, Path(scratch), targets)
    return targets.exit_code


if __name__ == "__main__":
    sys.exit(main())
