from freecell_race.catalogue.marks import read_marks
from tests.support.cli import one_line, run


def test_it_shows_progress_and_adds_to_what_it_made_before(tmp_path):
    folder = tmp_path / "new"
    assert "5/5" in run("catalogue", "--cells", 6, "--deals", 5, "--folder", folder).stdout
    first = read_marks(folder / "freecell-6.txt")
    run("catalogue", "--cells", 6, "--deals", 8, "--budget", 1, "--folder", folder)
    assert first.isalpha()
    assert read_marks(folder / "freecell-6.txt") == first + "???"


def test_it_leaves_a_file_that_is_not_its_own_alone(tmp_path):
    (tmp_path / "bakers-4.txt").write_text("my notes")
    assert "format 1" in one_line(run("catalogue", "--variant", "bakers", "--folder", tmp_path), 2)
    assert (tmp_path / "bakers-4.txt").read_text() == "my notes"


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write" in one_line(run("catalogue", "--folder", tmp_path / "file" / "seeds"), 1)
