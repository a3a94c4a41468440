"""`freecell-race doctor`"""

from collections.abc import Iterable, Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any

import click

from ...config import Config
from ..addresses import host_to_listen_on, url_from_here
from ..serve import serve
from . import access, address, machine, store
from .findings import Finding

_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


@click.command(params=list(serve.params))
def doctor(**settings: Any) -> None:
    """Check this machine and say what to do. Give it the settings that `serve` gets.

    The server may be running, and nothing is changed. The status is 1 if there is a problem.
    """
    problems = 0
    for subject, findings in _examine(settings):
        click.secho(subject, bold=True)
        for finding in findings:
            click.secho(f"  {finding.level:9}", fg=_COLOURS[finding.level], nl=False)
            click.echo(finding.found)
            if finding.advice:
                click.echo(f"  {'':9}{finding.advice}")
            problems += finding.level == "problem"
    if problems:
        raise click.ClickException(f"Problems to mend: {problems}.")


def _examine(settings: dict[str, Any]) -> Iterator[tuple[str, Iterable[Finding]]]:
    config = Config(**{each.name: settings[each.name] for each in fields(Config)})
    folder: Path | None = (
        None if settings["redis"] else settings["data_dir"].expanduser().absolute()
    )
    if folder:
        yield "Data folder", machine.data_folder(folder)
    redis = store.examine(settings["redis"], folder, config.memory_budget)
    yield "Redis", redis.findings
    yield "Backups", store.backups(config, redis, folder)
    yield "Limits", machine.limits(settings["workers"], config)
    yield "Address", address.listening(settings["host"], settings["port"], lan=settings["lan"])
    if settings["share"]:
        yield "Public link", address.tunnel()
    elif settings["public_url"]:
        yield "Public link", address.public(settings["public_url"], settings["trusted_proxies"])
    if config.access_code:
        host, public = (
            host_to_listen_on(settings["host"], lan=settings["lan"]),
            settings["public_url"],
        )
        url = public or url_from_here(host, settings["port"])
        yield "Access", access.privacy(config, url, through_proxies=bool(public))
