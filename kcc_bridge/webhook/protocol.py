"""`webhook.crossplane.io/v1alpha1`: requests as JSON, and replies that are believed only whole."""

import functools
import uuid
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

import jsonschema
import orjson

from kcc_bridge.api.errors import BridgeError, did_you_mean
from kcc_bridge.api.objects import Object
from kcc_bridge.api.paths import dig, format_path

API_VERSION = "webhook.crossplane.io/v1alpha1"
MAX_REPLY_BYTES = 1024 * 1024
# It goes into etcd, whose limit for the whole object is 1.5 MiB.
MAX_AT_PROVIDER_BYTES = 256 * 1024


class Operation(StrEnum):
    OBSERVE = "Observe"
    CREATE = "Create"
    UPDATE = "Update"
    DELETE = "Delete"


class WebhookError(BridgeError):
    """A call without a usable reply. The endpoint may or may not have done the work."""


class NotSent(WebhookError):
    """The request never left, so nothing was done."""


class BadReply(WebhookError):
    """The endpoint broke the protocol. The message quotes none of its values."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    operation: Operation
    api_version: str
    kind: str
    name: str
    namespace: str = ""
    external_name: str = ""
    for_provider: Object = field(default_factory=dict)
    at_provider: Object = field(default_factory=dict)
    credentials: str = field(default="", repr=False)
    idempotency_key: str = ""
    uid: str = field(default_factory=lambda: str(uuid.uuid4()), init=False)

    def to_json(self) -> Object:
        optional = {
            "namespace": self.namespace,
            "external-name": self.external_name,
            "credentials": self.credentials,
            "idempotencyKey": self.idempotency_key,
        }
        return {
            "apiVersion": API_VERSION,
            "kind": "ExternalOperationRequest",
            "uid": self.uid,
            "request": {
                "operation": str(self.operation),
                "apiVersion": self.api_version,
                "kind": self.kind,
                "name": self.name,
                "forProvider": self.for_provider,
                "atProvider": self.at_provider,
                **{name: value for name, value in optional.items() if value},
            },
        }


@dataclass(frozen=True, slots=True, kw_only=True)
class Response:
    exists: bool | None = None
    is_up_to_date: bool = True
    is_ready: bool = True
    external_name: str = ""
    for_provider: Object = field(default_factory=dict)
    at_provider: Object | None = None
    connection: dict[str, str] = field(default_factory=dict, repr=False)
    error: str = ""
    retry_after: float | None = None


def parse_reply(request: Request, body: bytes) -> Response:
    try:
        reply = orjson.loads(body)
        # The parser takes deeper nesting than the writer does.
        orjson.dumps(reply)
    except (orjson.JSONDecodeError, orjson.JSONEncodeError):
        raise BadReply("the reply is not JSON, or is nested too deeply") from None
    # First, since checking a great many one by one would hold up every other kind for seconds.
    fields = schema("response")["properties"]["response"]["properties"]
    limit = fields["connection"]["maxProperties"]
    if isinstance(details := dig(reply, "response", "connection"), dict) and len(details) > limit:
        raise BadReply(f"response.connection has over {limit} keys")
    if problems := sorted(map(_describe, _validator().iter_errors(reply))):
        raise BadReply(f"the reply does not fit the protocol: {'; '.join(problems[:3])}")
    if reply["uid"] != request.uid:
        raise BadReply("the reply's uid is not the request's")
    given = {name: value for name, value in reply["response"].items() if value is not None}
    if given.get("operation", request.operation) != request.operation:
        raise BadReply("response.operation is not the request's")
    response = Response(
        exists=given.get("exists"),
        is_up_to_date=given.get("upToDate", True),
        is_ready=given.get("ready", True),
        external_name=given.get("external-name", ""),
        for_provider=given.get("forProvider", {}),
        at_provider=given.get("atProvider"),
        connection=given.get("connection", {}),
        error=given.get("error", ""),
        retry_after=given.get("retryAfterSeconds"),
    )
    if len(orjson.dumps(response.at_provider)) > MAX_AT_PROVIDER_BYTES:
        raise BadReply(f"response.atProvider is over {MAX_AT_PROVIDER_BYTES // 1024} KiB")
    _check_fits_request(request, response)
    return response


@functools.cache
def schema(name: str) -> Object:
    """The JSON Schema of a `request` or a `response`."""
    found: Object = orjson.loads(Path(__file__).with_name(f"{name}.schema.json").read_bytes())
    return found


def _check_fits_request(request: Request, response: Response) -> None:
    if request.operation is Operation.OBSERVE and response.exists is None and not response.error:
        raise BadReply("the reply to Observe has neither response.exists nor response.error")
    names = {request.external_name, response.external_name} - {""}
    if request.operation is not Operation.CREATE and len(names) > 1:
        raise BadReply("response.external-name is not the request's")


@functools.cache
def _validator() -> Any:
    return jsonschema.Draft202012Validator(schema("response"))


def _describe(error: Any) -> str:
    """Not jsonschema's own message, which quotes the value."""
    where, rule = format_path(error.absolute_path)[:80] or "the body", error.validator_value
    if "propertyNames" in error.schema_path:
        return f"{where} has a key that a Secret cannot have"
    if error.validator == "additionalProperties":
        known = error.schema["properties"]
        unknown = min(error.instance.keys() - known.keys())[:40]
        return f"{where} has the unknown field {unknown!r}{did_you_mean(unknown, known)}"
    if error.validator == "required":
        return f"{where} needs {' and '.join(rule)}"
    if error.validator == "type":
        return f"{where} must be of type {rule if isinstance(rule, str) else rule[0]}"
    return f"{where} breaks the rule {error.validator}: {rule}"
