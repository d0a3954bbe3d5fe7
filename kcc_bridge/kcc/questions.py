"""What to ask GCP about a managed resource, and as whom."""

import orjson

from kcc_bridge.api import names
from kcc_bridge.api.catalog import LOCATION_FIELDS
from kcc_bridge.api.errors import FieldError, InputError, WaitingForTarget
from kcc_bridge.api.objects import Key, Object, annotations
from kcc_bridge.api.paths import clone, dig
from kcc_bridge.gcp import Login, Unidentified, UnreadableKind, naming
from kcc_bridge.kcc.requests import POLL_SECONDS, OwnLogin, Question, ReadGcp, Reading
from kcc_bridge.managed.facts import Facts
from kcc_bridge.translate import external_name, references, status
from kcc_bridge.translate.references import Link

_MAX_DEPTH = 8


def ask(facts: Facts, address: Object) -> Reading | None:
    """`None` while the first read is under way."""
    mr = facts.mr
    question = Question(
        orjson.dumps(address, option=orjson.OPT_SORT_KEYS),
        _login_of(facts),
        with_secrets=mr.publishes and not mr.policies.should_update,
    )
    request = mr.annotations.get(names.RECONCILE_REQUESTED_AT)
    occasion = mr.uid, mr.obj["metadata"]["generation"], request
    poll_seconds = mr.poll_seconds or POLL_SECONDS
    return facts.ask(ReadGcp(mr.key, question, occasion, poll_seconds, facts.catalog))


def _login_of(facts: Facts) -> Login:
    if own := facts.ask(OwnLogin()):
        return own
    mr, credentials = facts.mr, facts.config.credentials
    assert credentials is not None
    try:
        if credentials.secret is not None:
            content = facts.secret_value(credentials.secret, credentials.key)
            return Login.from_file(content, credentials.impersonate)
        # Its CRD refuses this too, but may have been edited or be older.
        if mr.config_key.resource.namespaced:
            raise InputError("a namespaced config cannot use the provider's own identity")
        return Login.own_identity(credentials.impersonate)
    except InputError as error:
        problem = f"cannot use the credentials of {mr.config_key}: {error}"
        raise FieldError(("spec", "providerConfigRef"), problem) from error


def by_external_ref(obj: Object) -> Object:
    """As `resolved`, for a kind that is read only by its whole name."""
    if not (name := dig(obj, "status", "externalRef")):
        raise Unidentified(f"the whole name of the {obj['kind']} is not known")
    place = {field: obj["spec"][field] for field in LOCATION_FIELDS if dig(obj, "spec", field)}
    return {"kind": obj["kind"], "spec": place | {"resourceID": name}}


def resolved(facts: Facts, obj: Object, *, when_ready: bool, depth: int = 0) -> Object:
    """The least of a KCC object that names its resource, with every reference as `external`.

    `when_ready` waits for the parents, since some APIs answer 403 or 400 under a missing one.
    """
    info = facts.catalog.kinds[obj["kind"]]
    fields = naming.naming_fields(info)
    spec = {name: clone(value) for name, value in (obj.get("spec") or {}).items() if name in fields}
    if depth > _MAX_DEPTH:
        raise Unidentified(f"the parents of the {info.kind} refer to each other")
    parts, externals = {"forProvider": spec}, {}
    for link in references.links(info, parts):
        parent = _parent(facts, link, obj["metadata"].get("namespace", ""), when_ready)
        if link.is_member:
            external = naming.member_of(parent)
        else:
            parent = resolved(facts, parent, when_ready=False, depth=depth + 1)
            known = naming.names_unread(facts.catalog.kinds[link.kind], parent)
            external = naming.external_for(info, link, known) or known.get("relativeName", "")
        if not external:
            raise WaitingForTarget(str(link.error(f"waiting for the name of {link.name} in GCP")))
        externals[link.path] = external
    references.to_kcc_form(info, parts, "forProvider", externals, "")
    parents = {k: v for k, v in annotations(obj).items() if k in names.PARENT_ANNOTATIONS.values()}
    # The same however the ID is given, or recording it would look like a new question.
    own_id = external_name.chosen_by_kcc(info, obj)
    return {
        "kind": info.kind,
        "metadata": {"name": obj["metadata"]["name"], "annotations": parents},
        "spec": spec | ({"resourceID": own_id} if own_id else {}),
        "status": {} if own_id else {"name": dig(obj, "status", "name")},
    }


def _parent(facts: Facts, link: Link, namespace: str, when_ready: bool) -> Object:
    if link.kind not in facts.catalog.kinds:
        problem = f"this provider has no kind {link.kind}, so reading GCP needs external here"
        raise UnreadableKind(str(link.error(problem)))
    resource = facts.catalog.kinds[link.kind].kcc_resource
    key = Key(resource, link.namespace or namespace, link.name)
    parent = facts.get_if_served(key)
    if parent is None or names.OWNER not in annotations(parent):
        facts.follow(resource)
    if parent is None or (when_ready and not status.assess(parent).is_current):
        raise WaitingForTarget(str(link.error(f"waiting for {key} to be ready")))
    return parent
