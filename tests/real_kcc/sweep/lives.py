"""The lives of a fixture. Each gives a diary in JSON, which `verdicts.py` judges."""

import contextlib
import time

import orjson

from kcc_bridge.api import names
from kcc_bridge.api.errors import BridgeError
from kcc_bridge.api.managed import Managed as ManagedResource
from kcc_bridge.api.names import Scope
from kcc_bridge.api.objects import annotations
from kcc_bridge.api.paths import dig, merged, value_at
from kcc_bridge.gcp.naming import external_for, has_outputs, is_readable
from kcc_bridge.translate import engines, external_name, identity, references
from tests.real_kcc.sweep.recorded import in_layers
from tests.real_kcc.sweep.tenancy import Stuck, Tenancy, annotated
from tests.real_kcc.sweep.verdicts import lost_outputs

ABANDON = {names.DELETION_POLICY: names.ABANDON}
_ORPHANING = {"spec": {"managementPolicies": ["Observe", "Create", "Update", "LateInitialize"]}}
_ADOPTING = {"spec": {"configConnector": {"adopt": True}}}
_OBSERVER = "-seen"
_PASS_SECONDS = 6
_READ_SECONDS = 30


class Life:
    name = ""
    scope = Scope.NAMESPACED

    def __init__(self, sandbox, cluster, fixture):
        self.home = Tenancy(sandbox, cluster, fixture, self.name, self.scope)
        self.cluster, self.info = cluster, self.home.catalog.kinds[fixture.kind]
        self.subject, self.steps = self.home.subject, {}

    def diary(self):
        with contextlib.suppress(Stuck):
            self.live()
        return {"scope": self.home.scope, "namespace": self.home.namespace, "steps": self.steps}

    def live(self):
        raise NotImplementedError

    @contextlib.contextmanager
    def step(self, name):
        entry = self.steps[name] = {}
        try:
            yield entry
        except BridgeError as error:
            entry["stuck"] = {"message": str(error), "shown": True, "kind": "", "sent": False}
            raise Stuck(str(error)) from error
        except Stuck as stuck:
            obj = stuck.obj or {}
            has_failed = dig(obj, "status", "configConnector", "kstatus") in (
                "Failed",
                "InProgress",
            )
            entry["stuck"] = {
                "message": str(stuck),
                "shown": stuck.is_shown,
                "kind": obj.get("kind", ""),
                "sent": has_failed or "deletionTimestamp" in obj.get("metadata", {}),
            }
            raise
        finally:
            entry["calls"] = [list(call) for call in self.home.calls.take()]
            entry["kcc"] = self.cluster.get(self.subject)

    def prepare(self, convert):
        """Returns what names the subject, and so has to come after it."""
        layers = in_layers(self.home.resources())
        after = next(n for n, layer in enumerate(layers) if self.subject in layer) + 1
        first = [obj for layer in layers[:after] for obj in layer if obj is not self.subject]
        with self.step("prepare"):
            self.home.bring_up(first, convert)
        return [obj for layer in layers[after:] for obj in layer]

    def create(self, convert):
        last = self.prepare(convert)
        with self.step("create") as entry:
            self.home.bring_up([self.subject], convert)
        if last:
            with self.step("complete"):
                self.home.bring_up(last, convert)
        return entry

    def pass_again(self, obj, annotation):
        self.cause_pass(obj, lambda: self.cluster.patch(obj, annotated({}, {annotation: "again"})))

    def cause_pass(self, obj, write):
        """Only a new spec shows in KCC's status, so this also waits for its first request."""
        before, deadline = self.home.calls.size(), time.monotonic() + _PASS_SECONDS
        write()
        while self.home.calls.size() == before and time.monotonic() < deadline:
            time.sleep(0.2)
        self.home.wait_ready(obj)

    def note_outputs(self, entry, before):
        """Where KCC withholds them after a takeover, the bridge is given credentials."""
        entry["mr"] = mr = self.cluster.get(before)
        if not (lost_outputs(before, mr) and has_outputs(self.info.kind)):
            return
        self.home.new_reading_config(self.home.namespace)
        deadline = time.monotonic() + _READ_SECONDS
        entry["with credentials"] = self.home.wait(
            mr, lambda now: not lost_outputs(before, now) or time.monotonic() > deadline
        )
        self.home.new_config(self.home.namespace)

    def by_name(self, obj):
        """A plain object that finds the resource of the present one again."""
        info = self.home.catalog.kinds[obj["kind"]]
        chosen = external_name.chosen_by_kcc(info, self.cluster.get(obj))
        return merged(obj, {"spec": {"resourceID": chosen}}) if chosen else obj

    def remove(self, obj, patch=None):
        if patch:
            self.cluster.patch(obj, patch)
        self.cluster.delete(obj)
        self.home.wait_gone(obj)


class Control(Life):
    """Plain KCC objects, and no bridge."""

    name = "control"

    def live(self):
        home = self.home
        created = self.create(home.plain)
        name = identity.name_of(home.catalog, created["kcc"], self.cluster.get)
        created["name"] = name and [str(name.container), str(name.location), *map(str, name.ids)]
        obj = home.plain(home.instance.update or self.subject)
        with self.step("update"):
            self.cause_pass(obj, lambda: home.apply(obj))
        with self.step("rest"):
            self.pass_again(obj, names.RECONCILE_COOKIE)
        obj = self.by_name(obj)
        with self.step("orphan"):
            self.remove(obj, annotated({}, ABANDON))
        with self.step("take over"):
            home.wait_ready(home.apply(obj))
        with self.step("delete"):
            self.remove(obj, annotated({}, {names.DELETION_POLICY: None}))


class Restored(Life):
    """The control for a restore that fails: every plain object takes its resource over."""

    name = "restored"

    def live(self):
        home = self.home
        self.create(home.plain)
        by_id = {_id(obj): self.by_name(home.plain(obj)) for obj in home.resources()}
        with self.step("orphan"):
            for layer in reversed(in_layers(home.resources())):
                for obj in layer:
                    self.remove(obj, annotated({}, ABANDON))
        with self.step("restore"):
            home.bring_up(home.resources(), lambda obj: by_id[_id(obj)])


class Managed(Life):
    """The same as managed resources, which also lose their KCC object and are read from GCP."""

    name = "managed"
    scope = Scope.CLUSTER

    def live(self):
        home = self.home
        self.create(home.managed)
        obj = home.instance.update or self.subject
        with self.step("update"):
            mr = home.managed(obj)
            self.cause_pass(mr, lambda: home.apply(mr))
        with self.step("rest") as entry:
            self.pass_again(mr, names.RECONCILE_REQUESTED_AT)
        entry["mr"] = mr = self.cluster.get(mr)
        with self.step("orphan"):
            self.remove(mr, _ORPHANING)
        with contextlib.suppress(Stuck):
            self._read(obj, mr)
        with self.step("take over") as entry:
            again = home.wait_ready(home.apply(by_name(home.managed(obj), mr, home.catalog)))
            self.note_outputs(entry, mr)
        with self.step("lose the KCC object") as entry:
            lost = self.cluster.get(obj)["metadata"]["uid"]
            self.cluster.delete(obj)
            home.wait(again, lambda _: dig(self.cluster.get(obj), "metadata", "uid") != lost)
            home.wait(again, lambda _: dig(self.cluster.get(obj), "status", "conditions"))
            time.sleep(1)
            home.wait_ready(again)
        entry["mr"] = self.cluster.get(again)
        with self.step("delete"):
            self.cluster.delete(again)
            home.wait_gone(again)

    def _read(self, obj, before):
        if not is_readable(self.info.kind):
            return
        observer = by_name(
            self.home.managed(obj, self.home.new_reading_config()), before, self.home.catalog
        )
        observer["spec"]["managementPolicies"] = ["Observe"]
        with self.step("read"):
            self.home.apply(observer)
            try:
                self.home.wait(observer, lambda mr: dig(mr, "status", "atProvider"))
            finally:
                self.remove(observer)


class Adopted(Life):
    """Plain objects are adopted. Their namespace is deleted, and the manifests applied again."""

    name = "adopted"

    def live(self):
        home = self.home
        self.create(home.plain)
        # What KCC's second pass would send in any case must not be laid to the adoption.
        with self.step("rest"):
            for obj in home.resources():
                self.pass_again(obj, names.RECONCILE_COOKIE)
        with self.step("adopt") as entry:
            home.bring_up(home.resources(), home.adopting)
        before = {
            _id(obj): self.cluster.get(home.address_of_managed(obj)) for obj in home.resources()
        }
        entry["mr"] = before[_id(self.subject)]
        with self.step("delete the namespace"):
            home.close()
        with self.step("restore") as entry:
            home.open()
            home.bring_up(
                home.resources(),
                lambda obj: by_name(home.managed(obj), before[_id(obj)], home.catalog),
            )
            self.note_outputs(entry, mr := before[_id(self.subject)])
        if "complete" not in self.steps:
            with self.step("delete"):
                self._unprotect(mr)
                self.remove(mr)

    def _unprotect(self, mr):
        """As the update in the other lives does."""
        if dig(self.subject, "spec", "deletionProtectionEnabled"):
            off = {"spec": {"forProvider": {"deletionProtectionEnabled": False}}}
            self.home.wait_ready(self.cluster.patch(mr, off))


class Referring(Life):
    """What the subject names is only observed, so KCC gets each such reference as `external`."""

    name = "referring"

    def live(self):
        home = self.home
        self.prepare(home.plain)
        mr, externals = home.managed(self.subject), {}
        info = engines.on_its_engine(ManagedResource(self.info, home.scope, mr)).info
        for link in references.links(info, mr["spec"]):
            # The mock cannot answer every read, and that reference then stays as it is.
            with contextlib.suppress(Stuck):
                if external := external_for(info, link, self._observe(link)):
                    value_at(mr["spec"], link.path)["name"] += _OBSERVER
                    externals[link.field] = external
        if externals:
            with self.step("refer") as entry:
                entry["externals"] = externals
                home.wait_ready(home.apply(mr))

    def _observe(self, link):
        """Returns the names that the bridge has learnt."""
        home = self.home
        target = next((o for o in home.resources() if _id(o) == (link.kind, link.name)), None)
        if not (target and is_readable(link.kind) and (live := self.cluster.get(target))):
            return {}
        observer = home.managed(target, home.new_reading_config())
        observer["metadata"]["name"] += _OBSERVER
        observer["spec"]["managementPolicies"] = ["Observe"]
        if name := external_name.chosen_by_kcc(home.catalog.kinds[link.kind], live):
            observer = annotated(observer, {names.EXTERNAL_NAME: name})
        found = home.wait(home.apply(observer), lambda mr: names.KNOWN_AS in annotations(mr))
        return orjson.loads(annotations(found)[names.KNOWN_AS])


def by_name(mr, before, catalog):
    """Where a name cannot say that the resource exists, `adopt` does."""
    name = annotations(before).get(names.EXTERNAL_NAME)
    info, scope = catalog.lookup(mr["apiVersion"], mr["kind"])
    info = engines.on_its_engine(ManagedResource(info, scope, mr)).info
    if not (name and info.can_be_acquired) or info.quirks.takeover_failure:
        mr = merged(mr, _ADOPTING)
    return annotated(mr, {names.EXTERNAL_NAME: name}) if name else mr


def _id(obj):
    return obj["kind"], obj["metadata"]["name"]
