"""Installing CRDs, by the thousand if need be."""

import asyncio
from collections.abc import Iterable
from http import HTTPStatus

from kcc_bridge.api.objects import CRDS, Key, Object, condition, holds
from kcc_bridge.kube import ApiError, Kube, KubeError
from kcc_bridge.sandbox.errors import SandboxError

_WORKERS = 4
_PATIENCE_SECONDS = 300
_POLL_SECONDS = 0.05
_BUSY = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.GATEWAY_TIMEOUT)


async def install_crds(kube: Kube, crds: Iterable[Object]) -> None:
    """Apply `crds` and wait until each is Established. Only a few are in memory at a time."""
    remaining = iter(crds)
    applied: list[Key] = []

    async def apply_remaining() -> None:
        for crd in remaining:
            await _apply(kube, crd)
            applied.append(Key.of(CRDS, crd))

    workers = [asyncio.create_task(apply_remaining()) for _ in range(_WORKERS)]
    try:
        await asyncio.gather(*workers)
    finally:
        for worker in workers:
            worker.cancel()
    for key in applied:
        await _wait_until_established(kube, key)


async def _apply(kube: Kube, crd: Object) -> None:
    for attempts_left in reversed(range(5)):
        try:
            await kube.apply(CRDS, crd)
        except KubeError as error:
            refused = isinstance(error, ApiError) and error.status not in _BUSY
            if refused or not attempts_left:
                raise SandboxError(f"cannot install {Key.of(CRDS, crd)}: {error}") from error
            await asyncio.sleep(1)
        else:
            return


async def _wait_until_established(kube: Kube, key: Key) -> None:
    for _ in range(int(_PATIENCE_SECONDS / _POLL_SECONDS)):
        crd = await kube.get(key)
        if crd is None:
            raise SandboxError(f"{key} was deleted while it was being installed")
        names = condition(crd, "NamesAccepted")
        if names and names["status"] == "False":
            raise SandboxError(f"cannot install {key}: {names['message']}")
        if holds(crd, "Established"):
            return
        await asyncio.sleep(_POLL_SECONDS)
    raise SandboxError(f"{key} was not Established after {_PATIENCE_SECONDS} s")
