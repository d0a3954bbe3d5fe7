"""The resources that every contender is given."""

from collections.abc import Iterator
from pathlib import Path

from kcc_bridge.api.managed import CLUSTER_CONFIGS
from kcc_bridge.api.names import KCC_DOMAIN
from kcc_bridge.api.objects import Object, Resource

NAMESPACE = "default"
PROJECT = "bench-project"
TOPICS = Resource("pubsub.kcc.m.crossplane.io", "v1beta1", "pubsubtopics", "PubSubTopic")
SUBSCRIPTIONS = Resource(TOPICS.group, "v1beta1", "pubsubsubscriptions", "PubSubSubscription")
NETWORKS = Resource("compute.kcc.m.crossplane.io", "v1beta1", "computenetworks", "ComputeNetwork")
FIREWALLS = Resource(NETWORKS.group, "v1beta1", "computefirewalls", "ComputeFirewall")
GRANTS = Resource("iam.kcc.m.crossplane.io", "v1beta1", "iampolicymembers", "IAMPolicyMember")
TOPIC_SPEC = {"messageRetentionDuration": "86400s"}
CONFIG = {
    "apiVersion": CLUSTER_CONFIGS.api_version,
    "kind": CLUSTER_CONFIGS.kind,
    "metadata": {"name": "default"},
    "spec": {"projectID": PROJECT},
}


def kcc_kind(managed: Resource) -> Resource:
    return managed._replace(group=f"{managed.group.partition('.')[0]}.{KCC_DOMAIN}")


KCC_TOPICS = kcc_kind(TOPICS)


def manifest(resource: Resource, name: str, spec: Object, **metadata: object) -> Object:
    return {
        "apiVersion": resource.api_version,
        "kind": resource.kind,
        "metadata": {"name": name, "namespace": NAMESPACE, **metadata},
        "spec": spec,
    }


def topic_name(number: int) -> str:
    return f"topic-{number:05}"


def _labels(topic: str) -> Object:
    return {"env": "production", "feed": topic}


def topics(count: int) -> Iterator[Object]:
    for name in map(topic_name, range(count)):
        yield manifest(TOPICS, name, {"forProvider": TOPIC_SPEC}, labels=_labels(name))


def subscriptions(count: int) -> Iterator[Object]:
    """One for each topic. Half name it, and half select it by a common label and a rare one."""
    for number in range(count):
        topic = topic_name(number)
        by_label = {"topicSelector": {"matchLabels": _labels(topic)}}
        link = by_label if number % 2 else {"topicRef": {"name": topic}}
        spec = {"forProvider": {"ackDeadlineSeconds": 30, **link}}
        yield manifest(SUBSCRIPTIONS, f"subscription-{number:05}", spec)


def kcc_crd_files(folder: Path, *kinds: Resource) -> list[str]:
    return [str(next(folder.glob(f"{r.plural}.*"))) for r in kinds]
