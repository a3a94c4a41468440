"""A private server with a name, and with every setting that the page About reports."""

from tests.support.server import Server

CODE = "green-table-42"
WAY_IN = f"/access/{CODE}"
NAME = "Ann & Bo's <b>Tuesday</b> Card Table"
CONTACT = "cards@example.com"
NOTES = """# House rules

Be **kind**. <script>alert(1)</script> [Run](javascript:alert(1)) [Our club](https://example.com/)

| Evening | Hour |
|---|--:|
| Tuesday | 19:30 |
"""


def private_server(folder):
    notes = folder / "about.md"
    notes.write_text(NOTES)
    return Server(
        *("--data-dir", folder / "data", "--access-code", "Green Table 42"),
        *("--site-name", NAME, "--contact", CONTACT, "--about", notes),
        *("--keep-replays", 30, "--backup-dir", folder / "backups", "--backup-keep", 3),
        *("--log-level", "info", "--metrics-port", 0),
    )
