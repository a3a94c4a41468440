import pytest

from freecell_race.race.wording.posing import poses_as_operator

POSING = [
    *("Admin", "ADMIN", "Moderator", "System", "Operator", "Mod", "Staff"),
    *("Admin Bob", "TheAdmin", "xX_admin_Xx", "[MOD]", "admin123", "System 2", "🛡️ System"),
    *("A d m i n", "A.D.M.I.N", "Ad\u200bmin", "4dm1n", "Admln", "Adrnin", "M0derat0r", "$ystem"),
    *("\u0410dmin", "\u0410D\u041cIN", "\uff21\uff44\uff4d\uff49\uff4e", "Ádmín", "Syst\u0435m"),
    *("FreeCell Race Support", "System message", "Official FreeCell team", "freecelladmin"),
    *("Moderatorin", "Betreiber", "Administrador", "El sistema", "Modératrice", "Systeme"),
    *("Moderação", "Equipe de suporte", "管理者", "サイト管理人", "運営チーム", "ｼｽﾃﾑ", "公式"),
]
HARMLESS = [
    *("Badminton", "Bad Minton", "Madmin", "Admiral", "Adminah", "Vladimir", "Moderate Mo"),
    *("Solar System", "Smooth Operator", "Staff party", "Stafford", "Moda", "Modesto", "Amod"),
    *("Host", "The team", "FreeCell", "42", "🙂", "バドミントン", "管理栄養士", "数学の公式"),
]


@pytest.mark.parametrize("name", POSING)
def test_a_name_that_poses_as_the_operator_is_seen_through(name):
    assert poses_as_operator(name)


@pytest.mark.parametrize("name", HARMLESS)
def test_an_ordinary_name_is_not_taken_for_one(name):
    assert not poses_as_operator(name)
