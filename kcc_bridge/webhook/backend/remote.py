"""One registered kind's back end: its endpoint, and what it remembers between passes."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from kcc_bridge.api.backoff import backoff
from kcc_bridge.api.errors import BridgeError, Waiting
from kcc_bridge.api.managed import Managed, initial_parameters
from kcc_bridge.api.objects import Key
from kcc_bridge.kube import Kube
from kcc_bridge.managed.facts import Read
from kcc_bridge.managed.writes import Write
from kcc_bridge.webhook.backend import verbs
from kcc_bridge.webhook.backend.creation import idempotency_key
from kcc_bridge.webhook.backend.replies import retry_seconds
from kcc_bridge.webhook.backend.requests import (
    Call,
    Forget,
    Memory,
    Observe,
    ReadSettings,
    Recall,
    Sender,
    Setback,
)
from kcc_bridge.webhook.backend.settings import Settings
from kcc_bridge.webhook.client import Client
from kcc_bridge.webhook.protocol import Operation, Request, Response, WebhookError

_CREATE_PAUSES = (0.25, 60)


class Remote:
    pause_notice = "The endpoint is not called, and deletion waits"
    observe = staticmethod(verbs.observe)
    converge = staticmethod(verbs.converge)
    connection = staticmethod(verbs.connection)
    delete = staticmethod(verbs.delete)
    orphan = staticmethod(verbs.orphan)

    def __init__(self, registration: str, on_change: Callable[[], None]) -> None:
        """`on_change` is told when calls start or stop getting replies."""
        self.registration = registration
        self.client = Client()
        self._settings: Settings | None = None
        self._on_change = on_change
        self._is_answering = True
        self._memories: dict[Key, Memory] = {}

    @property
    def settings(self) -> Settings:
        if self._settings is None:
            raise Waiting(
                f"the ExternalClientRegistration {self.registration} is not usable; see its status"
            )
        return self._settings

    def configure(self, settings: Settings | None) -> bool:
        """Returns whether that is a change."""
        before, self._settings = self._settings, settings
        return before != settings

    async def send(self, request: Read[Any] | Write, kube: Kube) -> object:
        match request:
            case ReadSettings():
                return self.settings
            case Observe(sender):
                return await self._observe(sender)
            case Call(operation, sender):
                return await self._change(operation, sender, kube)
            case Recall(mr):
                return self._memory(mr)
            case Forget(mr):
                self._memories.pop(mr.key, None)
        return None

    async def _observe(self, sender: Sender) -> Response:
        reply = await self._call(Operation.OBSERVE, sender)
        if not reply.error:
            known = self._memory(sender.mr)
            has_changed = reply.connection != known.observed
            self._remember(
                sender.mr,
                observed=reply.connection,
                changes_in_a_row=known.changes_in_a_row + 1 if has_changed else 0,
                was_given_news=False,
                updates_in_a_row=known.updates_in_a_row + 1 if known.was_given_news else 0,
            )
        return reply

    async def _change(self, operation: Operation, sender: Sender, kube: Kube) -> Response:
        mr = sender.mr
        try:
            kube.check_may_write()
            reply = await self._call(operation, sender)
        except BridgeError as error:
            self._note_attempt(operation, mr, error)
            raise
        self._note_attempt(operation, mr, reply if reply.error else None)
        # Even a call that fails may have given a password.
        known, creation = self._memory(mr), idempotency_key(mr)
        earlier = known.given if known.creation == creation else {}
        given = {**earlier, **reply.connection}
        is_news = operation is Operation.UPDATE and given != earlier
        self._remember(mr, creation=creation, given=given, was_given_news=is_news)
        return reply

    def _note_attempt(
        self, operation: Operation, mr: Managed, failure: Response | BridgeError | None
    ) -> None:
        if operation is not Operation.CREATE:
            return
        last, setback = self._memory(mr).setback, None
        if failure:
            failures = last.failures + 1 if last else 1
            asked = retry_seconds(failure) if isinstance(failure, Response) else None
            until = time.time() + (asked or backoff(failures, *_CREATE_PAUSES))
            setback = Setback(failure, mr.obj["metadata"]["generation"], failures, until)
        self._remember(mr, setback=setback)

    async def _call(self, operation: Operation, sender: Sender) -> Response:
        mr, is_create = sender.mr, operation is Operation.CREATE
        request = Request(
            operation=operation,
            api_version=mr.resource.api_version,
            kind=mr.info.kind,
            name=mr.name,
            namespace=mr.namespace,
            external_name=mr.external_name,
            for_provider=initial_parameters(mr.spec)
            if is_create
            else mr.spec.get("forProvider") or {},
            at_provider=mr.status.get("atProvider") or {},
            credentials=sender.credentials,
            idempotency_key=idempotency_key(mr),
        )
        try:
            response = await self.client.call(sender.settings.endpoint, request)
        except WebhookError as error:
            self._note(is_answering=False)
            error.args = (f"{operation} at {self.registration} failed: {error}",)
            raise
        self._note(is_answering=True)
        return response

    def _memory(self, mr: Managed) -> Memory:
        """A new resource of an old one's name starts afresh, and so gets none of its details."""
        known = self._memories.get(mr.key)
        return known if known and known.uid == mr.uid else Memory(mr.uid)

    def _remember(self, mr: Managed, **news: Any) -> None:
        self._memories[mr.key] = replace(self._memory(mr), **news)

    def _note(self, *, is_answering: bool) -> None:
        if is_answering != self._is_answering:
            self._is_answering = is_answering
            self._on_change()
