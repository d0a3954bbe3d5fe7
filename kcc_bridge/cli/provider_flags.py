"""The flags that Crossplane's providers share, so that their runtime configs work here too."""

import logging
from typing import Any

import typer
import typer.core

_REMARKS = "kcc_bridge.provider_flags"
HONOURED = {
    "debug": "Sets --log-level=debug.",
    "leader-election": "May have a value, as in --leader-election=false.",
    "sync": "Sets --resync-seconds from a duration, such as 1h.",
    "max-reconcile-rate": "Sets --workers.",
}
_SWITCHES = {
    "debug": "",
    "leader-election": "",
    "enable-management-policies": "management policies are always honoured",
    "enable-external-secret-stores": "secret stores are always on",
    "enable-changelogs": "this provider writes no change log",
}
_WITH_VALUE = {
    "sync": "",
    "max-reconcile-rate": "",
    "metrics-bind-address": "the probes share that port, so move both with --listen",
    "poll": "Config Connector watches GCP, at the interval in crossplane.io/poll-interval",
    "poll-state-metric": "the metrics are computed when they are scraped",
    "changelogs-socket-path": "this provider writes no change log",
    "ess-tls-cert-dir": "set ESS_TLS_CERTS_DIR in its place",
    "certs-dir": "this provider serves no webhook",
    "webhook-port": "this provider serves no webhook",
    "health-probe-bind-addr": "the probes are served beside the metrics",
}
IGNORED = {name: why for name, why in (_SWITCHES | _WITH_VALUE).items() if name not in HONOURED}
_SHORT = {"-d": "--debug", "-l": "--leader-election", "-s": "--sync"}
_TRUE = ("", "true", "t", "1", "yes", "y", "on")
_FALSE = ("false", "f", "0", "no", "n", "off")


class TakingProviderFlags(typer.core.TyperCommand):
    """Go's parsers take `--switch=false`, which ours does not, so these are rewritten first."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        ours, ctx.meta[_REMARKS] = translated(args)
        return super().parse_args(ctx, ours)


def log_ignored(context: typer.Context) -> None:
    for remark in context.meta.get(_REMARKS, ()):
        logging.getLogger(__name__).info("%s", remark)


def translated(arguments: list[str]) -> tuple[list[str], list[str]]:
    """Our own flags, and a line on each of theirs that does not apply."""
    ours, remarks, rest = [], [], iter(arguments)
    for argument in rest:
        flag, has_value, value = argument.partition("=")
        flag = _SHORT.get(flag, flag)
        name = flag.removeprefix("--").removeprefix("no-") if flag.startswith("--") else ""
        if name in _WITH_VALUE and not has_value:
            value = next(rest, "")
        if name in _SWITCHES and value.lower() not in (*_TRUE, *_FALSE):
            raise typer.BadParameter(f"{flag} takes true or false, not {value!r}")
        is_on = not flag.startswith("--no-") and value.lower() not in _FALSE
        if why := IGNORED.get(name):
            remarks.append(f"{flag} does not apply: {why}")
        else:
            ours += _honoured(name, value, is_on) if name in HONOURED else [argument]
    return ours, remarks


def _honoured(name: str, value: str, is_on: bool) -> list[str]:
    match name:
        case "debug":
            return ["--log-level=debug"] if is_on else []
        case "leader-election":
            return ["--leader-election" if is_on else "--no-leader-election"]
        case "sync":
            return [f"--resync-seconds={_seconds(value)}"]
        case _:
            return [f"--workers={value}"]


def _seconds(duration: str) -> int:
    import durationpy

    try:
        return int(durationpy.from_str(duration).total_seconds())
    except ValueError:
        raise typer.BadParameter(f"--sync takes a duration such as 1h, not {duration!r}") from None
