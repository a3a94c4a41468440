"""The `freecell-race` command."""

import sys
from importlib import import_module

import click

from ..engine import GameError

COMMANDS = ("serve", "deal", "solve", "verify", "catalogue", "backup", "restore")


class _Commands(click.Group):
    """Each command is in the module of its name, and `deal` need not wait for a server to load."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="freecell-race", message="%(package)s %(version)s")
def cli() -> None:
    """Race your friends on the same FreeCell deal."""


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
