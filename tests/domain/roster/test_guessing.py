"""A roster gives the right children or a refusal, and never a game of other people."""

import io
from collections import Counter

import pytest
import xlsxwriter
import xlwt

from domain.roster.findings import Note
from tests.domain.roster.generated import Roster
from tests.domain.roster.test_kinds import remarks
from tests.domain.roster.test_limits import ODS, repacked
from tests.domain.roster.test_roster import (
    EXPECTED,
    FOUR,
    players,
    reading,
    rows,
    troubles,
    workbook,
)

MICROSOFT = "ID,Start time,Completion time,Email,Name,"
PARENTS = ["Paul", "Mary", "Hugh", "Beth"]


def outcome(roster):
    found = reading(roster.content)
    if found.troubles:
        return "right" if roster.players is None else "refused"
    children = {child.name: child.team for child in found.children}
    if children == roster.players:
        return "right"
    # With no header, towns that repeat cannot be told from teams. The guess is remarked on.
    guessed = any(each.reason is Note.TEAMS_GUESSED for each in found.notes)
    same = guessed and children.keys() == (roster.players or {}).keys()
    return "other teams" if same and not any(roster.players.values()) else "wrong"


def test_generated_rosters_give_the_right_children_or_a_refusal():
    outcomes = {seed: outcome(Roster(seed)) for seed in range(400)}
    assert [seed for seed in outcomes if outcomes[seed] == "wrong"] == []
    assert Counter(outcomes.values())["right"] >= 0.9 * len(outcomes)


def with_parents(template):
    lines = zip(rows(template).split("\n"), PARENTS, strict=True)
    return "\n".join(line.replace("PARENT", parent) for line, parent in lines)


@pytest.mark.parametrize(
    ("header", "line"),
    [
        (MICROSOFT + "Name2,Team", "1,9:00,9:10,a@b.c,PARENT {1},{0} {1},{2}"),
        (MICROSOFT + "Who is coming?,Team", "1,9:00,9:10,anonymous,,{0} {1},{2}"),
        (MICROSOFT + "Team", "1,9:00,9:10,a@b.c,{0} {1},{2}"),
        (MICROSOFT + "Who are you registering?,Team", "1,9:00,9:10,a@b.c,PARENT {1},{0} {1},{2}"),
        ("Timestamp,Name,Child's name and age,Team", "9:00,PARENT {1},{0} {1},{2}"),
        ("Časová značka;Jméno;Účastník tábora;Tým", "9:00;PARENT {1};{0} {1};{2}"),
        ("Horodateur;Nom;Nom de l'enfant;Équipe", "9:00;PARENT {1};{0} {1};{2}"),
        ("Meno;Priezvisko;Tím", "{0};{1};{2}"),
        ("Name,Booked by,Team", "{0} {1},PARENT {1},{2}"),
        ("Timestamp,Name,First name,Last name,Group", "9:00,PARENT {1},{0},{1},{2}"),
        ("Jméno;Příjmení;Jméno dítěte;Příjmení dítěte;Oddíl", "PARENT;Starý;{0};{1};{2}"),
        ("Zeitstempel;Ihr Name;Vorname;Name;Gruppe", "9:00;PARENT;{0};{1};{2}"),
        ("Jméno;Příjmení;Jednotka;Otec: jméno;Otec: příjmení", "{0};{1};{2};PARENT;{1}"),
        ("Jméno;Tým;Vedoucí;Povolání matky", "{0} {1};{2};PARENT;kuchařka"),
        ("Jméno;Tým;Role", "{0} {1};{2};zvěd"),
        ("Name,Den,Position", "{0} {1},{2},Patrol Leader"),
        ("Žák;Třída;Skupina", "{0} {1};5.A;{2}"),
        ("Prénom;Nom;Équipe", "{0};{1};{2}"),
        ("Vedoucí\nJméno;Telefon\nPetr Starý;1\n\nJméno;Tým", "{0} {1};{2}"),
        ("", "{0};{1};{2};účastník"),
        ("", "6.9.2015;Teilnehmer/-in;{0} {1};{2}"),
    ],
    ids=lambda text: ascii(text)[-25:],
)
def test_the_children_are_told_from_the_other_people(header, line):
    assert players(f"{header}\n{with_parents(line)}") == FOUR


@pytest.mark.parametrize(
    "header",
    ["Timestamp,Name,Kes tuleb?", "Timestamp,Name,Lapse nimi", "No,Name,Name of the Cadet"],
)
def test_other_people_under_a_heading_that_we_do_not_know_may_be_the_children(header):
    assert "not clear which column" in troubles(f"{header}\n{with_parents('1,PARENT {1},{0} {1}')}")


def test_an_unknown_role_beside_those_of_adults_is_not_guessed_at():
    text = "Jméno;Funkce\nPetr Starý;kuchař\nJana Stará;pomocná síla\n" + rows("{0} {1};")
    assert "Row 3 is marked “pomocná síla”, which may be an adult's role" in troubles(text)


@pytest.mark.parametrize(
    "text",
    [
        "Vlci;Sovy\nDítě;Dítě\nJan Malý;Ota Král\nEva Bílá;Iva Nová",
        "Vlci;Sovy\nPřezdívka;Přezdívka\nJan Malý;Ota Král\nEva Bílá;Iva Nová",
        "Hráč;Vlci;Sovy\nJan Malý;x;\nEva Bílá;x;\nOta Král;;x\nIva Nová;;x",
        "Hra Nápadníci\nVlci: Jan Malý, Eva Bílá\nSovy: Ota Král, Iva Nová",
    ],
    ids=range(4),
)
def test_a_heading_or_a_title_that_could_be_a_name_is_no_child(text):
    assert players(text) == FOUR


@pytest.mark.parametrize("name", ["Žák", "Kind", "Kid", "Nick"])
@pytest.mark.parametrize("place", [0, 2])
def test_a_child_called_like_a_heading_is_no_header(name, place):
    lines = rows("{0};{1};{2}").split("\n")
    lines.insert(place, f"Radovan;{name};Vlci")
    assert players("\n".join(lines)) == FOUR | {f"Radovan {name}": "Vlci"}


@pytest.mark.parametrize(
    ("heading", "child", "adult"),
    [
        ("Funkce", "", "kuchařka"),
        ("Role", "Camper", "Head Cook"),
        ("Rollen", "Teilnehmer/-in", "Leitung, Küche"),
        ("Zařazení", "účastník", "ZHV"),
        ("Poznámka", "", "kuchařka"),
        ("Aufgabe", "", "Sanitäter"),
        ("Position", "Sixer", "Assistant Scoutmaster"),
    ],
)
def test_staff_in_a_column_of_roles_are_left_out_with_the_reason(heading, child, adult):
    text = f"Jméno;Tým;{heading}\nPetr Starý;Vlci;{adult}\n" + rows("{0} {1};{2};" + child)
    assert players(text) == FOUR
    assert f"Row 2 is marked “{adult}”" in remarks(text)


@pytest.mark.parametrize(
    "text",
    [
        "Wohnsitz;Gruppe\nThun;Adler\nBern;Adler\nUlm;Biber",
        "Thun;1.3.2014;Teilnehmer\nBern;2.3.2014;Teilnehmer",
        "Name,Quantity\nFlour,5\nSugar,2",
        "Účastník;Tým\n1001;Vlci\n1002;Sovy",
        "Rodič;Telefon\nPetr Starý;1\nEva Stará;2",
        "Name,Points\nWolves,5\nFoxes,2",
        "Name,Cabin\nWolves,1\nFoxes,2\nOwls,1",
        "Vlci\nSovy\nLišky\nRysi",
        "mouka;5 kg\ncukr;2 kg\nrýže;1 kg",
        "vegan\nvegan\nastma",
        MICROSOFT + "Team\n1,9:00,9:10,anonymous,anonymous,A\n2,9:00,9:10,anonymous,anonymous,B",
        "Jméno;Den\n" + "Jan Malý;1\nEva Bílá;1\n" * 5,
    ],
    ids=lambda text: ascii(text)[:20],
)
def test_a_table_with_no_children_in_it_is_refused(text):
    assert "No names were found" in troubles(text)


CZECH, LOWER = ["Liška", "Sova", "Vlk", "Myš"], ["kiwi", "šipka", "rákos", "blesk"]
LIKE_TEAMS = ["Adler", "Biber", "Red", "Pip"]


@pytest.mark.parametrize("names", [CZECH, LOWER, LIKE_TEAMS], ids=lambda names: ascii(names[0]))
@pytest.mark.parametrize(
    "template",
    [
        "{0};Vlci\n{1};Vlci\n{2};Sovy\n{3};Sovy",
        "Vlci;{0}\nVlci;{1}\nSovy;{2}\nSovy;{3}",
        "Jméno;Tým\n{0};Vlci\n{1};Vlci\n{2};Sovy\n{3};Sovy",
        "Vlci: {0}, {1}\nSovy: {2}, {3}",
        "Vlci;Sovy\n{0};{2}\n{1};{3}",
    ],
    ids=range(5),
)
def test_nicknames_are_told_from_their_teams(template, names):
    teams = ["Vlci", "Vlci", "Sovy", "Sovy"]
    assert players(template.format(*names)) == dict(zip(names, teams, strict=True))


@pytest.mark.parametrize(
    ("header", "line", "names"),
    [
        ("", "{}", LOWER),
        ("", "{};9", LOWER),
        ("", "{};4.2.2015", LOWER),
        ("Kdo;Věk", "{};9", LOWER),
        ("", "{}", ["Klíště", "Sirka", "Šiška"]),
        ("", "{}", CZECH),
        ("", "{};777 123 456", CZECH),
        ("Jméno", "{}", CZECH),
        ("Přezdívka", "{}", LIKE_TEAMS),
        ("Jméno;Věk", "{};9", LIKE_TEAMS),
    ],
    ids=range(10),
)
def test_a_list_may_hold_nothing_but_nicknames(header, line, names):
    assert players("\n".join([header, *map(line.format, names)])) == dict.fromkeys(names, "")


@pytest.mark.parametrize("header", ["", "Name,Team"])
@pytest.mark.parametrize("name", ["Player {}", "Dítě {}", "Name{}", "P{}"])
def test_numbered_children_are_no_headings(header, name):
    expected = {name.format(n): f"Team {n % 3 + 1}" for n in range(1, 13)}
    assert players("\n".join([header, *map(",".join, expected.items())])) == expected


def test_nicknames_in_the_first_row_are_no_teams():
    assert "not clear which column" in troubles("Myš;Vlk\nRys;Orel\nDrak;Bobr")


def test_surnames_that_sound_like_plurals_are_no_teams():
    found = players("1;2\nRonja Bähler;Lena Vogel\nMaren Weber;Jonas Wolf")
    assert found == {"Ronja Bähler": "1", "Maren Weber": "1", "Lena Vogel": "2", "Jonas Wolf": "2"}


def test_a_czech_den_is_a_day():
    assert players("Jméno;Den\nJan;pondělí\nEva;úterý\nOta;úterý") == {
        "Jan": "",
        "Eva": "",
        "Ota": "",
    }


def test_a_header_below_the_children_does_not_lose_them():
    text = rows("{0} {1};{2}") + "\n\nJméno;Telefon\nPetr Starý;1"
    assert "Many rows name somebody but gave no child (4, from row 1 on)" in troubles(text)


def test_sheets_of_staff_or_of_things_are_no_rivals():
    people, things = [["Jméno"], ["Petr Starý"]], [["Name", "Quantity"], ["Flour", 5]]
    content = workbook(Vedoucí=people, Nákup=things, List1=[["Jméno"], ["Jan"]], Náhradníci=people)
    assert list(players(content)) == ["Jan"]


def hiding(kind, **how):
    """A workbook whose second sheet has Eva's row hidden."""
    output, names = io.BytesIO(), ["Name", "Jan", "Eva", "Ota"]
    if kind == "xls":
        book = xlwt.Workbook()
        book.add_sheet("Empty")
        sheet = book.add_sheet("List")
        for number, name in enumerate(names):
            sheet.write(number, 0, name)
        sheet.row(2).hidden = True
        book.save(output)
    else:
        with xlsxwriter.Workbook(output) as book:
            book.add_worksheet("Empty").set_row(1, options={"hidden": True})
            sheet = book.add_worksheet("List")
            sheet.write_column(0, 0, names)
            sheet.set_row(2, options={"hidden": True, **how})
    return output.getvalue()


@pytest.mark.parametrize("kind", ["xlsx", "xls"])
def test_hidden_rows_are_left_out_with_a_remark(kind):
    found = reading(hiding(kind))
    assert [child.name for child in found.children] == ["Jan", "Ota"]
    assert [(each.reason, each.details["row"]) for each in found.left_out] == [(Note.HIDDEN, 3)]


def test_a_filtered_row_of_an_open_document_is_left_out():
    def hide_the_last(xml):
        before, tag, after = xml.rpartition(b"<table:table-row")
        return before + tag + b' table:visibility="filter"' + after

    assert list(players(repacked(ODS, "content.xml", hide_the_last))) == list(EXPECTED)[:-1]


def test_a_folded_group_of_rows_still_plays():
    assert list(players(hiding("xlsx", level=1))) == ["Jan", "Eva", "Ota"]
