"""`kcc-bridge webhook generate` and `kcc-bridge webhook check`."""

import base64
import contextlib
import re
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

import typer

from kcc_bridge.api.errors import InputError
from kcc_bridge.api.names import Scope
from kcc_bridge.cli.common import count, print_objects, report, report_remarks

if TYPE_CHECKING:
    from kcc_bridge.api.objects import Object
    from kcc_bridge.webhook.authoring.check import Ruling, Run

_NAME = r"[a-z0-9](?:[-a-z0-9.]*[a-z0-9])?"
_SECRET = re.compile(rf"(?P<namespace>{_NAME})/(?P<name>{_NAME})")
_SERVICE = re.compile(rf"{_SECRET.pattern}(?::(?P<port>[0-9]{{1,5}}))?(?P<path>/.*)?")
_URL = re.compile(r"https://[^/?#@\s]+(/[^?#\s]*)?")
_INTERRUPTED = 130


def _option(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text)


CaFileOption = Annotated[
    str | None, _option("FILE", "The CA that signs the endpoint's certificate.")
]
IdempotentOption = Annotated[
    bool,
    typer.Option("--idempotent-create", help="The endpoint promises that Create can be repeated."),
]


def generate(
    schema: Annotated[
        str, typer.Argument(metavar="SCHEMA", help="A JSON Schema with parameters and outputs.")
    ],
    api_version: Annotated[
        str, _option("GROUP/VERSION", "The kind's API version, such as example.org/v1alpha1.")
    ],
    kind: Annotated[str, typer.Option(help="The kind's name, such as Widget.")],
    plural: Annotated[
        str, typer.Option(help="The kind's plural, if it is irregular.", show_default=False)
    ] = "",
    scope: Annotated[Scope, typer.Option(help="The kind's scope.")] = Scope.NAMESPACED,
    url: Annotated[str | None, typer.Option(help="The endpoint's https URL.")] = None,
    service: Annotated[
        str | None,
        _option("NAMESPACE/NAME[:PORT][/PATH]", "The endpoint's Service, instead of --url."),
    ] = None,
    ca_file: CaFileOption = None,
    ca_secret: Annotated[
        str | None, _option("NAMESPACE/NAME", "A Secret with ca.crt, instead of --ca-file.")
    ] = None,
    tls_secret: Annotated[
        str | None, _option("NAMESPACE/NAME", "A Secret with the provider's tls.crt and tls.key.")
    ] = None,
    token_secret: Annotated[
        str | None, _option("NAMESPACE/NAME", "A Secret with a bearer token.")
    ] = None,
    idempotent_create: IdempotentOption = False,
    forward_credentials: Annotated[
        bool,
        typer.Option(
            "--forward-credentials", help="Send the endpoint the provider config's credentials."
        ),
    ] = False,
    provider_namespace: Annotated[
        str, _option("NAME", "Where the provider's ServiceAccount is.")
    ] = "crossplane-system",
) -> None:
    """Print the CRD, the RBAC and the registration of a kind behind a webhook."""
    if (url is None) == (service is None):
        raise typer.BadParameter("give one of --url and --service")
    if ca_file is not None and ca_secret is not None:
        raise typer.BadParameter("give at most one of --ca-file and --ca-secret")
    if tls_secret is None and token_secret is None:
        raise typer.BadParameter("give --tls-secret, --token-secret or both")
    if not re.fullmatch(_NAME, provider_namespace):
        raise typer.BadParameter("--provider-namespace is no namespace's name")
    from kcc_bridge.translate.validation import without_nulls
    from kcc_bridge.webhook.authoring import installation
    from kcc_bridge.webhook.authoring.definition import Definition
    from kcc_bridge_codegen.schemas.registered import registered_crd

    endpoint = {
        "url": None if url is None else _checked_url(url),
        "service": _address("--service", service, _SERVICE),
        # Left out unless given, so that applying this again never clears an injected one.
        "caBundle": None if ca_file is None else _ca_bundle(ca_file),
        "caSecretRef": _address("--ca-secret", ca_secret),
    }
    secrets = {
        "mutualTLS": _address("--tls-secret", tls_secret),
        "bearerToken": _address("--token-secret", token_secret),
    }
    spec = {
        "endpoint": endpoint,
        "authentication": {way: {"secretRef": ref} for way, ref in secrets.items() if ref},
        "idempotentCreate": idempotent_create or None,
        "forwardCredentials": forward_credentials or None,
    }
    resource = installation.resource_of(
        api_version, kind, plural, namespaced=scope is Scope.NAMESPACED
    )
    registration = installation.registration(resource, without_nulls(spec))
    found = Definition.read(schema)
    crd, notes = registered_crd(resource, found.description, found.parameters, found.outputs)
    print_objects([crd, *installation.rbac(resource, provider_namespace), registration])
    report_remarks((), [*found.warnings, *notes], ())


def check(
    url: Annotated[str, typer.Argument(metavar="URL", help="The endpoint's https URL.")],
    example: Annotated[str, _option("FILE", "A managed resource, then the same after a change.")],
    schema: Annotated[str | None, _option("FILE", "The JSON Schema that replies must fit.")] = None,
    ca_file: CaFileOption = None,
    cert_file: Annotated[str | None, _option("FILE", "The client certificate.")] = None,
    key_file: Annotated[
        str | None, _option("FILE", "The client certificate's private key.")
    ] = None,
    token_file: Annotated[str | None, _option("FILE", "A bearer token.")] = None,
    credentials_file: Annotated[str | None, _option("FILE", "Credentials to forward.")] = None,
    idempotent_create: IdempotentOption = False,
    timeout: Annotated[
        int, typer.Option(metavar="SECONDS", min=1, max=30, help="How long one call may take.")
    ] = 10,
    wait: Annotated[
        int,
        typer.Option(
            metavar="SECONDS",
            min=1,
            max=86400,
            help="How long to wait for readiness, and for deletion.",
        ),
    ] = 300,
) -> None:
    """Create, update and delete a real resource, and report each breach of the protocol."""
    if (cert_file is None) != (key_file is None):
        raise typer.BadParameter("--cert-file and --key-file go together")
    if cert_file is None and token_file is None:
        raise typer.BadParameter("give --cert-file and --key-file, --token-file, or all three")
    import asyncio

    from kcc_bridge.transport import header_token, tls_context
    from kcc_bridge.webhook.authoring.check import interruptible, run
    from kcc_bridge.webhook.authoring.definition import Definition
    from kcc_bridge.webhook.authoring.example import Example
    from kcc_bridge.webhook.authoring.rules import Rules
    from kcc_bridge.webhook.authoring.specimen import Specimen
    from kcc_bridge.webhook.client import Client, Endpoint

    authority = _content(ca_file)
    endpoint = Endpoint(
        _checked_url(url),
        tls_context(authority, _content(cert_file), _content(key_file)),
        "" if token_file is None else header_token(_text(token_file)),
        timeout,
    )
    wanted, credentials = Example.read(example), _text(credentials_file)
    definition = None if schema is None else Definition.read(schema)

    async def examine() -> "Run":
        async with Client() as client:
            specimen = Specimen(client, endpoint, wanted, credentials, wait)
            rules = Rules(specimen, tls_context(authority), definition, idempotent_create)
            with interruptible(
                specimen, lambda: report("Stopping. Ctrl-C again ends cleaning up.")
            ):
                return await run(rules, _show)

    report(f"This creates a real {wanted.kind}, {wanted.name}, at {url}, and then deletes it.")
    _conclude(asyncio.run(examine()))


def _show(result: "Ruling") -> None:
    typer.echo(f"{result.verdict:<9}{result.rule:<19}{result.detail}".rstrip())


def _conclude(outcome: "Run") -> None:
    from kcc_bridge.webhook.authoring.check import Verdict

    report_remarks(
        (), (), [f"this may be left, for you to delete: {it}" for it in outcome.leftovers]
    )
    passed, breached = outcome.having(Verdict.OK), outcome.having(Verdict.BREACH)
    skipped = outcome.having(Verdict.SKIPPED)
    report(f"{count(len(passed), 'rule')} kept, {len(breached)} breached, {len(skipped)} skipped")
    if outcome.was_interrupted:
        raise typer.Exit(_INTERRUPTED)
    if breached or outcome.leftovers:
        raise typer.Exit(1)


def _address(flag: str, text: str | None, form: re.Pattern[str] = _SECRET) -> "Object | None":
    if text is None:
        return None
    if not (match := form.fullmatch(text)):
        raise typer.BadParameter(f"{flag} takes NAMESPACE/NAME")
    parts = {name: value for name, value in match.groupdict().items() if value}
    return {name: int(value) if name == "port" else value for name, value in parts.items()}


def _checked_url(url: str) -> str:
    """The message does not quote it, since what is refused may hold a password."""
    if not _URL.fullmatch(url):
        raise typer.BadParameter("the URL must be https, without a user, a query or a fragment")
    with contextlib.suppress(ValueError):
        if (parts := urlsplit(url)).hostname and parts.port != 0:
            return url
    raise typer.BadParameter("the URL's host or port is not valid")


def _ca_bundle(name: str) -> str:
    from kcc_bridge.transport import tls_context

    pem = _content(name)
    if b"PRIVATE KEY" in pem:
        raise InputError(f"{name} holds a private key, which a registration would show to others")
    tls_context(pem)
    return base64.b64encode(pem).decode()


def _content(name: str | None) -> bytes:
    from kcc_bridge.manifests import read_bytes

    if name is None:
        return b""
    content, source = read_bytes(name)
    if not content.strip():
        raise InputError(f"{source} is empty")
    return content


def _text(name: str | None) -> str:
    try:
        return _content(name).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{name} is not UTF-8 text") from None
