"""The `freecell-race` command."""

import sys
from importlib import import_module

import click

from ..engine import GameError

COMMANDS = ("serve", "deal", "solve", "verify", "catalogue", "backup", "restore", "doctor")
OPERATING = (
    "operator",
    "rename",
    "ban",
    "unban",
    "close-room",
    "void",
    "unvoid",
    "delete-race",
    "rebuild",
    "storage",
    "prune",
)


class _Commands(click.Group):
    """A command's module is loaded when asked for, so `deal` need not wait for a server's."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS, *OPERATING]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = import_module(f".{cmd_name if cmd_name in COMMANDS else 'operating'}", __name__)
        command: click.Command = getattr(module, cmd_name.replace("-", "_"))
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="freecell-race", message="%(package)s %(version)s")
def cli() -> None:
    """Race your friends on the same deal of FreeCell, Klondike or Spider."""


def main(arguments: list[str] | None = None) -> None:
    """Any failure is one line on standard error. Bad input exits 2, and other failures 1."""
    try:
        sys.exit(cli.main(arguments, "freecell-race", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except GameError as error:
        _fail(error.message, click.UsageError.exit_code)
    except click.Abort:
        sys.exit(130)


def _fail(message: str, status: int) -> None:
    click.echo(f"freecell-race: {' '.join(message.splitlines())}", err=True)
    sys.exit(status)
