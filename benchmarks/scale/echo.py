"""A bare watch-and-write client: it copies the message of a KCC topic to a paused managed resource.

It crosses the API server as a status of the bridge's does, so its latency is the server's share.
"""

import uvloop

from benchmarks.scale.rig import versions
from benchmarks.scale.workload import KCC_TOPICS, TOPICS
from kcc_bridge.api.objects import Key, condition
from kcc_bridge.kube import Kube

LABEL = "echo"


async def main() -> None:
    async with Kube.connect(field_manager=LABEL) as kube:
        async for obj in versions(kube, KCC_TOPICS, LABEL):
            if message := (condition(obj, "Ready") or {}).get("message"):
                status = {"status": {"configConnector": {"reason": message}}}
                await kube.patch(Key.of(TOPICS, obj), status, "status")


if __name__ == "__main__":
    uvloop.run(main())
