from tests.support.cli import run


def test_no_commands_summary_is_cut_short():
    summaries = run("--help").stdout.partition("Commands:\n")[2].splitlines()
    assert summaries
    assert [line for line in summaries if line.endswith("...")] == []
