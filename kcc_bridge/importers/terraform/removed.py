"""The Terraform that forgets the imported resources without destroying them."""

import re
import shlex
from collections import defaultdict
from collections.abc import Container, Iterable
from pathlib import Path

from kcc_bridge.api.errors import InputError
from kcc_bridge.importers.terraform.state import Instance, without_keys

_HEADER = (
    "# Written by kcc-bridge import terraform. Put it in the root module, delete the blocks that\n"
    "# it names, and check that the plan destroys nothing. Needs Terraform 1.7 or OpenTofu 1.10.\n"
)
_BLOCK = "\nremoved {{\n  from = {}\n\n  lifecycle {{\n    destroy = false\n  }}\n}}\n"
_FROM = re.compile(r"^\s*from\s*=\s*(\S+)", re.MULTILINE)
_COMMAND = re.compile(r"^#\s*terraform state rm (.*\S)", re.MULTILINE)
_IN_PART = (
    "\n# Only some instances of {} were imported, and a removed block would forget all.\n"
    "# Take those out of its count or for_each, and run this before the next apply:\n"
)


def removed_blocks(instances: Iterable[Instance], imported: Container[str]) -> str:
    """A block can name no instance, neither of a resource nor of a module."""
    by_block = defaultdict(list)
    for instance in instances:
        by_block[without_keys(instance.resource)].append(instance.address)
    parts = [_HEADER]
    for block, addresses in sorted(by_block.items()):
        taken = [address for address in addresses if address in imported]
        if len(taken) == len(addresses):
            parts.append(_BLOCK.format(block))
        elif taken:
            parts.append(_IN_PART.format(block))
            parts += [f"#   terraform state rm {shlex.quote(address)}\n" for address in taken]
    return "".join(parts)


def check_replaceable(path: Path, content: str, instances: Iterable[Instance]) -> None:
    try:
        found = path.read_text(encoding="utf-8-sig", errors="replace") if path.exists() else ""
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
    # A slip such as `--removed-blocks main.tf` must not cost the configuration, or the state.
    if found and not found.startswith(_HEADER.partition(".")[0]):
        raise InputError(f"{path} is in the way: kcc-bridge did not write it. Choose another file")
    if _code(found) != _code("".join(map(_BLOCK.format, _FROM.findall(found)))):
        raise InputError(f"{path} is in the way: it has more than removed blocks. Choose another")
    # If its resource block is gone already, a resource that loses its removed block is destroyed.
    before, after = _forgotten(found), _forgotten(content)
    for instance in instances:
        if _forgets(before, instance) and not _forgets(after, instance):
            raise InputError(
                f"{path} is in the way: it forgets {instance.address}, which is still in the state "
                "and not in this import. Apply it first, or choose another file"
            )


def _code(text: str) -> str:
    """Without comments or layout, which `terraform fmt` and editors change."""
    return re.sub(r"#.*|\s+", "", text)


def _forgotten(text: str) -> set[str]:
    """What its blocks and its commands name."""
    return {*_FROM.findall(text), *_COMMAND.findall(text)}


def _forgets(names: set[str], instance: Instance) -> bool:
    return without_keys(instance.resource) in names or shlex.quote(instance.address) in names


def write_file(path: Path, content: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode())
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
