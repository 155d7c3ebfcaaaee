import csv
import io
import random

import pytest
import yaml

from engine import load_content
from engine.balance.csv_text import as_csv
from engine.balance.sheets.cells import sheet_of
from tests.support import TINY, engine, mod_flags, show

CLEAN = "id,hp,speed\ntiny:rat,9,2.5\ntiny:moth,1,4\n"
WANTED = [("tiny:rat", "hp", 9), ("tiny:rat", "speed", 2.5)]


@pytest.fixture
def bring_back(tmp_path):
    def run(text, *flags, kind="enemies", mods=(TINY,)):
        (tmp_path / "s.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
        return engine(
            "sheet", kind, *mod_flags(mods), "--from", tmp_path / "s.csv", "--out", tmp_path / "m", *flags
        )

    return run


def test_a_sheet_has_the_id_first_and_each_number_by_its_address():
    rows = list(csv.DictReader(io.StringIO(engine("sheet", "enemies", "--mod", TINY).out)))
    big_rat = rows[0]
    assert [*big_rat][:2] == ["id", "hp"] and [row["id"] for row in rows] == [
        "tiny:big_rat",
        "tiny:moth",
        "tiny:rat",
    ]
    assert (big_rat["hp"], big_rat["speed"], big_rat["triggers.last_bite.if.chance"]) == ("6", "4", "0.5")
    for address, value in big_rat.items():
        assert (
            address == "id" or not value or str(show([TINY], f"enemies.big_rat.{address}")) in (value, "50%")
        )


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "id;hp;speed\nrat;9;2,5\nmoth;1;4\n",
        'id,hp,speed\nrat,"9,0","2,50"\n',
        "id,hp,speed,attacks.bite.cooldown\nrat,9,2.5,0\n",
        "id\thp\tspeed\nrat\t9\t2.5\n",
        "Rats, and so on;;\n;;\nID;HP;Speed\n;;\nmoth;1;4\n\n rat ; 9 ; 2,5 \n;;\nAsk about these;;\n",
        'sep=;\nwhy;speed;id;notes;hp\ntoo weak;2,5;rat;=SUM(1), "soon";9\n',
        "id;hp;speed;Anmerkung\nrat;9;2,5;stärker\n".encode("cp1252"),
    ],
)
def test_it_comes_back_as_spreadsheets_save_it(bring_back, text):
    found = bring_back(text, "--format", "json").json["changes"]
    assert sorted((each["id"], each["address"], each["after"]) for each in found) == WANTED


def test_the_mod_holds_only_what_changed_and_children_keep_their_values(bring_back, tmp_path):
    assert bring_back("id,hp,speed\nrat,9,4\nbig_rat,6,4\nmoth,1,4\n").status == 0
    patch = yaml.safe_load((tmp_path / "m" / "tuned.yaml").read_text("utf-8"))["patch"]
    assert patch == {"enemies": {"tiny:rat": {"hp": 9}, "tiny:big_rat": {"hp": 6}}}
    assert engine("lint", "--strict", tmp_path / "m", TINY).status == 0


def test_a_blank_can_be_filled_with_a_count_but_not_with_another_word(bring_back, on_tiny):
    mods = on_tiny("encounters: {lone: {enemies: {rat: 1}}}\nenemies: {bat: {hp: 1, movement: {orbit: 2}}}")
    assert "a sheet cannot add one" in bring_back("id,movement.orbit\nrat,3\n", mods=mods).err
    done = bring_back("id,enemies.moth\nlone,'1-2\n", kind="encounters", mods=mods)
    assert "New, where the cell was blank: test:lone.enemies.tiny:moth" in done.out


def test_a_child_of_another_kind_keeps_its_value_too(bring_back, tmp_path):
    bring_back("id,power\nrat,3\n")
    assert [show([TINY, tmp_path / "m"], f"enemies.{x}.power") for x in ("rat", "big_rat", "rat_king")] == [
        3,
        1,
        1,
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,hp\nrat,lots\n", "row 2, column B (`hp`): `lots` is not a number"),
        ("title\n\nid,speed,hp\nrat,4,-3\n", "row 4, column C (`hp`)"),
        ("id,hp\nrat,200%\n", "row 2, column B (`hp`): `200%` may mean 2, or 200% of 4"),
        ("id,hp\nmoth,100%\n", "`$multiply`"),
        ("id,speed\nrat,50%\n", "Write the plain number"),
        ("id,hp\nrat,+4\n", "`+4` may mean 4, or 4 more than 4"),
        ("id,hp\nrat,2.5\n", "row 2, column B (`hp`)"),
        ("id,hp,speed\nrat,,4\n", "row 2, column B (`hp`): it is empty"),
        ('id,hp\nrat,"1,000"\n', "may mean 1 or 1000"),
        ("id;hp\nrat;1.000\n", "may mean 1 or 1000"),
        ("id,touch\nrat,02-Mar\n", "looks like a date"),
        ("id,touch\nrat,self.powr\n", "row 2, column B (`touch`)"),
        ("id,hp\nrat,#REF!\n", "is not a number"),
        ("id,hp\nratt,3\n", "row 2, column A (`id`): There is no `ratt` among enemies. Did you mean `rat`?"),
        ("id,hp\nrat,3\nrat,4\n", "`rat` is in row 2 too"),
        ("id,hp\n,3\n", "has numbers, and no id"),
        ("id,hp,hp\nrat,3,4\n", "row 1, column C: `hp` is there twice"),
        ("id,hp,sped\nrat,3,4\n", "Did you mean `speed`?"),
        ("id,triggers.last_bite.do.damage.delay\nmoth,1\n", "a sheet cannot add one"),
        ("id,attacks.bite.cooldown\nmoth,1\n", "`tiny:moth` has no `attacks.tiny:bite`"),
        ("id,hp,speed\nrat,-1,fast\n", "column B (`hp`)"),
        ("id,colour\nrat,red\n", "no column is a number"),
        ("name,hp\nrat,3\n", "has no header"),
        ("", "has no header"),
        (CLEAN.encode("utf-16"), "UTF-16"),
    ],
)
def test_a_bad_cell_is_named_and_nothing_is_written(bring_back, tmp_path, text, message):
    done = bring_back(text)
    assert done.status == 2 and message in done.err and not (tmp_path / "m").exists()


def test_an_unchanged_sheet_writes_nothing_and_a_mod_is_never_overwritten(bring_back, tmp_path):
    assert "0 changed cells" in bring_back(engine("sheet", "enemies", "--mod", TINY).out).out
    assert bring_back(CLEAN).status == 0 and "not an empty folder" in bring_back(CLEAN).err


def test_text_never_becomes_a_formula_or_a_date(bring_back, on_tiny):
    assert (
        as_csv([["=1+1", "+a", "-a", "@a", " =a", "2-4", "-5", -5, "a"]])
        == "'=1+1,'+a,'-a,'@a,' =a,'2-4,-5,-5,a\n"
    )
    mods = on_tiny("patch: {enemies: {rat: {touch: -1 + floor.depth}}}")
    text = engine("sheet", "enemies", *mod_flags(mods)).out
    assert "'-1 + " in text and "0 changed cells" in bring_back(text, mods=mods).out


@pytest.mark.parametrize(
    "kind", ["enemies", "bosses", "attacks", "items", "encounters", "floors", "tiles", "deeds"]
)
def test_any_cells_that_are_changed_come_back_and_no_others(base, bring_back, tmp_path, kind):
    sheet, rng = sheet_of(base, kind), random.Random(kind)
    values = {
        full_id: {address: cell.value for address, cell in cells.items()} for full_id, cells in sheet.items()
    }
    loose = [
        (x, a, cell) for x, cells in sheet.items() for a, cell in cells.items() if is_free_to_grow(a, cell)
    ]
    in_whole_lists = [each for each in loose if each[2].spot.whole_list]
    for full_id, address, _ in [*rng.sample(loose, min(20, len(loose))), *in_whole_lists[:20]]:
        values[full_id][address] = sheet[full_id][address].value + 1
    columns = sorted({address for cells in values.values() for address in cells})
    rows = [[full_id, *map(cells.get, columns)] for full_id, cells in values.items()]
    done = bring_back(as_csv([["id", *columns], *rows]), kind=kind, mods=())
    assert done.status == 0, done.err
    after = sheet_of(load_content([tmp_path / "m"]), kind)
    assert {x: {a: cell.value for a, cell in cells.items()} for x, cells in after.items()} == values


def is_free_to_grow(address, cell):
    name, _, last = address.rpartition(".")
    grows = last in ("hp", "power", "amount", "cooldown", "windup", "by", "delay") or name in (
        "enemies",
        "encounters",
    )
    return grows and not isinstance(cell.value, str)


def test_an_unknown_kind_gets_a_suggestion(tmp_path):
    done = engine("sheet", "enemys", "--out", tmp_path / "s.csv")
    assert done.status == 2 and "Did you mean `enemies`?" in done.err and not (tmp_path / "s.csv").exists()


def test_an_edited_sheet_is_written_over_only_when_asked(tmp_path):
    words = ("sheet", "enemies", "--mod", TINY, "--out", out := tmp_path / "s.csv")
    assert engine(*words).status == engine(*words).status == 0
    fresh = out.read_bytes()
    out.write_text(CLEAN)
    done = engine(*words)
    assert done.status == 2 and "--replace" in done.err and out.read_text() == CLEAN
    assert engine(*words, "--replace").status == 0 and out.read_bytes() == fresh


def test_a_sheet_is_not_given_the_name_of_another_format(tmp_path):
    done = engine("sheet", "enemies", "--mod", TINY, "--out", tmp_path / "e.xlsx")
    assert done.status == 2 and "e.csv" in done.err and not (tmp_path / "e.xlsx").exists()


def test_only_a_good_sheet_replaces_a_mod_and_only_one_that_the_lab_wrote(bring_back, tmp_path):
    bring_back(CLEAN)
    mods = [TINY, tmp_path / "m"]
    assert bring_back("id,hp\nrat,lots\n", "--replace").status == 2
    assert "would lose its changes" in bring_back("id,hp\nrat,7\n", "--replace", mods=mods).err
    assert "still holds its earlier changes" in bring_back("id,hp\nrat,4\n", "--replace").out
    assert show(mods, "enemies.rat.hp") == 9
    assert bring_back("id,hp\nrat,7\n", "--replace").status == 0
    assert (show(mods, "enemies.rat.hp"), show(mods, "enemies.rat.speed")) == (7, 4)
    (tmp_path / "m" / "tuned.yaml").rename(tmp_path / "m" / "mine.yaml")
    assert "only for a mod that" in bring_back(CLEAN, "--replace").err


def test_a_share_may_be_written_as_a_percentage(bring_back):
    found = bring_back("id,triggers.last_bite.if.chance\nrat,25%\n", "--format", "json").json
    assert [each["after"] for each in found["changes"]] == [0.25]


def test_a_decimal_comma_that_splits_a_cell_is_not_read_as_two_numbers(bring_back):
    done = bring_back("id,speed,hp\nrat,2,5,4\n")
    assert done.status == 2 and "row 2: it has more cells than the header" in done.err
