"""Planning a pass from a table of objects, with no cluster."""

from datetime import UTC, datetime

from kcc_bridge.api import names
from kcc_bridge.api.managed import CLUSTER_CONFIGS, Managed
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import CRDS, NAMESPACES, Key, annotations
from kcc_bridge.api.paths import merged
from kcc_bridge.cache.tags import tags_of
from kcc_bridge.kcc.backend import KccBackend
from kcc_bridge.managed import lifecycle
from kcc_bridge.managed.facts import Cached, Facts, Get, Search, Tagged, WaitingFor
from kcc_bridge.managed.writes import Apply, Create, Patch, outline

TIME = "2030-01-01T00:00:00Z"
NAMESPACE = Key(NAMESPACES, "", "team")


class World:
    """The answers to a plan's reads. It starts with one topic that has had no pass."""

    def __init__(self, catalog, kind="PubSubTopic", parameters=None):
        self.catalog, self.objects, self.failures = catalog, {}, {}
        self.info = catalog.kinds[kind]
        self.topic, self.kcc = self.keys("t")
        self.crd = Key(CRDS, "", self.topic.resource.crd_name)
        self.put(NAMESPACE, {})
        self.put(self.crd, {})
        self.put(Key(CLUSTER_CONFIGS, "", "default"), {"spec": {"projectID": "p"}})
        self.put(self.topic, {"spec": {"forProvider": parameters or {}}})

    def __getitem__(self, read):
        if read in self.failures:
            return self.failures[read]
        match read:
            case Cached(key) | Get(key):
                return self.objects.get(key)
            case Search(resource):
                return [obj for key, obj in self.objects.items() if key.resource == resource]
            case Tagged(tag):
                return {k: o for k, o in self.objects.items() if tag in tags_of(self.catalog, k, o)}
            case WaitingFor():
                return ()
        return None

    def keys(self, name):
        resources = (self.info.resource(Scope.NAMESPACED), self.info.kcc_resource)
        return [Key(resource, "team", name) for resource in resources]

    def put(self, key, changes):
        new = outline(key, {"uid": key.name, "generation": 1, "creationTimestamp": TIME})
        obj = merged(self.objects.get(key, new), changes)
        kept = {k: v for k, v in annotations(obj).items() if v is not None}
        self.objects[key] = obj | {"metadata": obj["metadata"] | {"annotations": kept}}

    def plan(self, sent=(), key=None, answers=None):
        mr = Managed(self.info, Scope.NAMESPACED, self.objects[key or self.topic])
        facts = Facts(
            mr, self.catalog, datetime.now(UTC), self if answers is None else answers, sent
        )
        return lifecycle.plan(facts, KccBackend)

    def make_ready(self, name="t"):
        topic, kcc = self.keys(name)
        for _ in range(5):
            for write in self.plan(key=topic).writes:
                if isinstance(write, Apply | Create | Patch):
                    self.put(write.key, write.patch if isinstance(write, Patch) else write.obj)
            self.put(kcc, {"metadata": {"finalizers": [names.KCC_FINALIZER]}})
            self.report(kcc, "True", "UpToDate")

    def report(self, kcc, status, reason):
        self.put(
            kcc, {"status": {"conditions": [{"type": "Ready", "status": status, "reason": reason}]}}
        )
