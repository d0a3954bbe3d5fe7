"""Images in files. An xpkg file has the format of `docker save`; a base may be an OCI layout."""

import contextlib
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO

from kcc_bridge.xpkg.errors import ImageFault, PackageError
from kcc_bridge.xpkg.image import (
    Image,
    assemble,
    digest_of,
    parse_config,
    parse_document,
    to_json,
)
from kcc_bridge.xpkg.layers import store_layer, write_tar
from kcc_bridge.xpkg.oci import load_image

_DOCKER_MANIFEST = "manifest.json"
_OCI_INDEX = "index.json"
_DOCKER_MANIFEST_SCHEMA = {
    "type": "array",
    "items": {
        "type": "object",
        "required": ["Config", "Layers"],
        "properties": {
            "Config": {"type": "string"},
            "Layers": {"type": "array", "items": {"type": "string"}},
        },
    },
}
_NOT_AN_IMAGE = "it is not an image archive, such as `package build` or `docker save` writes"


def check_destination(output: Path) -> None:
    """Before a build, which takes a while."""
    with _writing(output):
        if output.exists() and not output.is_file():
            raise PackageError(f"cannot write {output}: it is not a regular file")
        output.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=output.parent).close()


def write_archive(image: Image, output: Path) -> None:
    """Write beside `output` and rename, so that a failure leaves an older file as it was."""
    config = image.config_bytes()
    names = [f"{layer.digest.removeprefix('sha256:')}.tar.gz" for layer in image.layers]
    manifest = [{"Config": digest_of(config), "RepoTags": None, "Layers": names}]
    files: dict[str, bytes | Path] = {
        _DOCKER_MANIFEST: to_json(manifest),
        digest_of(config): config,
        **{name: layer.path for name, layer in zip(names, image.layers, strict=True)},
    }
    target = output.resolve()
    with _writing(output), tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as folder:
        partial = Path(folder, "partial")
        with partial.open("wb") as file:
            write_tar(files, file)
        partial.replace(target)


@contextlib.contextmanager
def _writing(output: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PackageError(f"cannot write {output}: {error.strerror}") from error


def read_archive(path: Path, platform: str, scratch: Path) -> Image:
    """`platform` chooses among the images of an OCI index."""
    with _opened(path) as contents:
        if _OCI_INDEX in contents:
            return load_image(contents.read(_OCI_INDEX), contents, platform, scratch)
        if _DOCKER_MANIFEST in contents:
            return _read_docker_format(contents, scratch)
    raise ImageFault(_NOT_AN_IMAGE)


class _Contents:
    """The files of a tar archive or of a folder."""

    def __init__(
        self, files: dict[str, tarfile.TarInfo | Path], tar: tarfile.TarFile | None
    ) -> None:
        self._files = files
        self._tar = tar

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def open(self, name: str) -> IO[bytes]:
        file = self._files.get(str(PurePosixPath(name)))
        if isinstance(file, Path):
            return file.open("rb")
        # `docker save` links to a layer that it has written before, and a link may dangle.
        with contextlib.suppress(KeyError):
            if file and self._tar and (content := self._tar.extractfile(file)):
                return content
        raise ImageFault(f"it lacks {name}, so it is cut short or saved for another platform")

    def read(self, name: str) -> bytes:
        with self.open(name) as content:
            return content.read()

    def open_blob(self, digest: str) -> IO[bytes]:
        return self.open(_blob_name(digest))

    def read_manifest(self, digest: str) -> bytes:
        return self.read(_blob_name(digest))


def _blob_name(digest: str) -> str:
    return f"blobs/{digest.replace(':', '/')}"


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[_Contents]:
    if path.is_dir():
        files = [*path.glob(_OCI_INDEX), *path.glob("blobs/sha256/*")]
        yield _Contents({file.relative_to(path).as_posix(): file for file in files}, None)
        return
    if not tarfile.is_tarfile(path):
        raise ImageFault(_NOT_AN_IMAGE)
    with tarfile.open(path) as tar:
        yield _Contents({str(PurePosixPath(member.name)): member for member in tar}, tar)


def _read_docker_format(contents: _Contents, scratch: Path) -> Image:
    listing = contents.read(_DOCKER_MANIFEST)
    entries = parse_document(listing, _DOCKER_MANIFEST_SCHEMA, _DOCKER_MANIFEST)
    if len(entries) != 1:
        raise ImageFault(f"it holds {len(entries)} images. Save only one")
    config = parse_config(contents.read(entries[0]["Config"]))
    layers = []
    for name in entries[0]["Layers"]:
        with contents.open(name) as content:
            layers.append(store_layer(content, scratch))
    return assemble(config, layers)
