"""One instance of a fixture in a namespace and a project of its own, as KCC objects or as MRs."""

import contextlib
import random
import re
import time

import orjson

from kcc_bridge.api import names
from kcc_bridge.api.managed import NAMESPACED_CONFIGS, USAGES
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import SECRETS, annotations, condition
from kcc_bridge.api.paths import dig, merged
from kcc_bridge.importers.kcc.in_place import in_place
from kcc_bridge.kube import ApiError, NotFound
from kcc_bridge.render.report import Report
from kcc_bridge.render.schemas import Schemas
from kcc_bridge.translate.from_kcc import from_kcc
from tests.real_kcc.sweep.recorded import Instance, in_layers
from tests.support.tenant import is_current
from tests.support.user import is_settled

_POLL_SECONDS = 1
_PATIENCE_SECONDS = 180
# KCC has tried seven times by then.
_STUCK_SECONDS = 25
_UNSERVED = re.compile(r"unknown service|[Uu]nimplemented|not implemented|code 403 with body")
_VIEWER = {"type": "authorized_user", "client_id": "-", "client_secret": "-", "refresh_token": "-"}


class Stuck(Exception):
    """A step has not come to its end."""

    def __init__(self, message, obj=None, *, is_shown=True):
        super().__init__(message)
        self.obj, self.is_shown = obj, is_shown


class Tenancy:
    def __init__(self, sandbox, cluster, fixture, life, scope=Scope.NAMESPACED):
        self.cluster, self.catalog = cluster, sandbox.provider.catalog
        self._provider = sandbox.provider
        self.instance = Instance(fixture, life, sandbox.kcc.new_project)
        self.namespace, self.subject = self.instance.id, self.instance.subject
        self.objects = [*self.instance.dependencies, self.subject]
        # Cluster-scoped names would clash with another fixture's.
        is_apart = all(self.namespace in obj["metadata"]["name"] for obj in self.resources())
        self.scope = scope if is_apart else Scope.NAMESPACED
        self.calls = sandbox.kcc.calls(self.namespace)
        self.open()

    def resources(self):
        return [obj for obj in self.objects if obj["kind"] != "Secret"]

    def open(self):
        project = {names.PARENT_ANNOTATIONS["project"]: self.instance.project}
        self.cluster.apply(_outline("v1", "Namespace", self.namespace, annotations=project))
        self.new_config(self.namespace)
        for secret in self.objects:
            if secret["kind"] == "Secret":
                self.cluster.apply(secret)

    def new_config(self, name, **spec):
        where = {"namespace": self.namespace}
        config = _outline(f"{self.scope.domain}/v1alpha1", "ProviderConfig", name)
        config = merged(config, {"spec" if self.scope is Scope.CLUSTER else "metadata": where})
        self.cluster.apply(merged(config, {"spec": {"projectID": self.instance.project, **spec}}))

    def new_reading_config(self, name=""):
        secret = _outline("v1", "Secret", "viewer", namespace=self.namespace)
        self.cluster.apply(secret | {"stringData": {"key": orjson.dumps(_VIEWER).decode()}})
        where = {"namespace": self.namespace} if self.scope is Scope.CLUSTER else {}
        credentials = {"source": "Secret", "secretRef": {"name": "viewer", "key": "key", **where}}
        self.new_config(name := name or f"{self.namespace}-viewer", credentials=credentials)
        return name

    def plain(self, obj):
        """KCC's direct engine takes no project from the namespace, where the bridge gives one."""
        info = self.catalog.kinds[obj["kind"]]
        parents = annotations(obj).keys() & names.PARENT_ANNOTATIONS.values()
        if info.project_field != "project" or parents or dig(obj, "spec", "project"):
            return obj
        return annotated(obj, {names.PARENT_ANNOTATIONS["project"]: self.instance.project})

    def managed(self, obj, config=""):
        imported = from_kcc(self.catalog.kinds[obj["kind"]], self.scope, obj)
        if imported.secret:
            self.cluster.apply(imported.secret)
        return self._configured(imported.resource, config)

    def adopting(self, obj):
        """As `import kcc --from-cluster --manage` would have it."""
        info, schemas = self.catalog.kinds[obj["kind"]], Schemas(self._provider, Report())
        found = in_place(info, self.scope, self.cluster.get(obj), schemas, with_secrets=False)
        return self._configured(found.mr.obj, "")

    def address_of_managed(self, obj):
        return self.catalog.managed_key(
            self.scope, obj["kind"], self.namespace, obj["metadata"]["name"]
        )

    def _configured(self, mr, config):
        kind = {"kind": "ProviderConfig"} if self.scope is Scope.NAMESPACED else {}
        reference = {"name": config or self.namespace, **kind}
        return merged(mr, {"spec": {"providerConfigRef": reference}})

    def bring_up(self, objects, convert):
        for layer in in_layers(objects):
            for obj in [self.apply(convert(obj)) for obj in layer]:
                self.wait_ready(obj)

    def apply(self, obj):
        try:
            return self.cluster.apply(obj)
        # The assertion is that the cluster serves the fixture's version.
        except (ApiError, AssertionError) as error:
            raise Stuck(f"the API server refused it: {error}", obj) from error

    def wait_ready(self, obj):
        is_kcc = names.KCC_DOMAIN in obj["apiVersion"]
        is_ready = is_current if is_kcc else is_settled
        return self.wait(obj, lambda found: found and is_ready(found))

    def wait_gone(self, obj):
        self.wait(obj, lambda found: found is None)

    def wait(self, obj, is_done):
        start = time.monotonic()
        failing_since = None
        while not is_done(found := self.cluster.get(obj)):
            now, failure = time.monotonic(), _failure(found or {})
            failing_since = (failing_since or now) if failure else None
            if failure and (now - failing_since > _STUCK_SECONDS or _UNSERVED.search(failure)):
                raise Stuck(failure, found)
            if now - start > _PATIENCE_SECONDS:
                said = [entry.get("message") for entry in dig(found, "status", "conditions") or ()]
                message = f"nothing happens: {' '.join(filter(None, said))}"
                raise Stuck(message, found or obj, is_shown=False)
            time.sleep(_POLL_SECONDS)
        return found

    def close(self):
        """Delete the namespace, and empty it as its controller would.

        That one asks after every kind in the cluster, which would double the time of a sweep.
        """
        namespace = self.cluster.delete(_outline("v1", "Namespace", self.namespace))
        infos = [self.catalog.kinds[kind] for kind in {obj["kind"] for obj in self.resources()}]
        kinds = [SECRETS, NAMESPACED_CONFIGS, USAGES[self.scope]]
        kinds += [kind for info in infos for kind in (info.kcc_resource, info.resource(self.scope))]
        # Its order is not defined, so each fixture gets another.
        random.Random(self.namespace).shuffle(kinds := sorted(kinds))
        while left := [
            o for r in kinds for o in self.cluster.list(r.api_version, r.kind, self.namespace)
        ]:
            for obj in left:
                with contextlib.suppress(NotFound):
                    self.cluster.delete(obj)
            for obj in sorted(left, key=lambda obj: "crossplane" not in obj["apiVersion"]):
                self.wait_gone(obj)
        namespace = self.cluster.get(namespace) | {"spec": {"finalizers": []}}
        self.cluster.replace(namespace, "finalize")
        self.wait_gone(namespace)


def annotated(obj, entries):
    return merged(obj, {"metadata": {"annotations": entries}})


def _outline(api_version, kind, name, **metadata):
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name, **metadata}}


def _failure(obj):
    found = condition(obj, "Synced") or condition(obj, "Ready") or {}
    is_working = found.get("reason") in ("Updating", "Creating", "Deleting")
    return "" if found.get("status") != "False" or is_working else found.get("message", "failed")
