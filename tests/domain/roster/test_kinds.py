"""Rosters in the shapes that camps keep them, and what is said about each."""

import pytest

from reports.words.problems import explain
from tests.domain.roster.test_roster import FOUR, players, reading, rows, troubles, workbook

NO_TEAMS = dict.fromkeys(FOUR, "")


def remarks(content):
    return " ".join(map(explain, reading(content).notes))


def blocks(template, between="\n", person="{0};{1}"):
    lines = [person.format(*name.split()) for name in FOUR]
    return between.join(
        template.format(team, "\n".join(lines[at : at + 2]))
        for at, team in ((0, "Vlci"), (2, "Sovy"))
    )


def cases(*pairs):
    return pytest.mark.parametrize(("text", "remark"), pairs, ids=lambda text: ascii(text)[1:30])


@cases(
    ("Příjm.;Jm.;Odd.\n" + rows("{1};{0};{2}"), ""),
    ("Legal first name,Middle name,Legal last name,Six\n" + rows("{0},X,{1},{2}"), ""),
    ("Name (First),Name (Last),Last tetanus shot,Team\n" + rows("{0},{1},May,{2}"), ""),
    ("Vorname;Nachname;Kleingruppe\n" + rows("{0};{1};{2}"), ""),
    ("Číslo účastníka;Jméno;Příjmení;Celé jméno;Tým\n" + rows("7;{0};{1};{0} {1};{2}"), ""),
    ("Name,Surname,Team\n" + rows("{0} {1},{1},{2}"), ""),
    (
        "Jméno;Barva;Barva trička\n" + rows("{0} {1};{2};bílá"),
        "Teams are taken from column “Barva”",
    ),
    ("Jméno;Smečka\n" + rows("{0} {1};{2}"), "Teams are taken from column “Smečka”"),
    ("Jméno;Klan\n" + rows("{0} {1};{2}"), "Teams are taken from column “Klan”"),
    ("Camper,Cabin\n" + rows("{0} {1},{2}"), "Teams are taken from column “Cabin”"),
    ("Jméno;Oddíl;Tým na hru\n" + rows("{0} {1};{0};{2}"), "“Tým na hru”, not from “Oddíl”"),
    ("Jméno;Tým;Oddíl\n" + rows("{0} {1};;{2}"), "“Oddíl”, not from “Tým”"),
    ("Jméno;Loňský tým;Letošní tým\n" + rows("{0} {1};{0};{2}"), "from column “Letošní tým”"),
    (
        "Timestamp,What is your name?,What is your child's name?,Does your child swim?,"
        "Which team is your child in?\n" + rows("1/7/2026 10:00,Ann X,{0} {1},yes,{2}"),
        "Teams are taken from column “Which team",
    ),
    (
        "Časová značka;Jak se dítě jmenuje?;S kým chce být v týmu?;Do které družiny patří?\n"
        + rows("1.7.2026;{0} {1};s Petrem;{2}"),
        "Do které družiny",
    ),
    ("Wie heißt Ihr Kind?;In welcher Gruppe ist es?\n" + rows("{0} {1};{2}"), "In welcher"),
    ("Kdo k nám jede?;Kam patří?\n" + rows("{0} {1};{2}"), "Row 1 names no child"),
    ("Dítě;;;Matka;\nJméno;Příjmení;Tým;Jméno;Příjmení\n" + rows("{0};{1};{2};Ann;X"), ""),
    ("Jméno;Vlci;Sovy\nJan Malý;x;\nEva Bílá;x;\nOta Král;;x\nIva Nová;;X", "its team: Vlci, Sovy"),
    ("| Jméno | Tým |\n|---|---|\n" + rows("| {0} {1} | {2} |"), ""),
    # Who and what is no child
    ("Jméno;Tým\nVedoucí: Petr Starý;Vlci\n" + rows("{0} {1};{2}"), "Row 2 names no child"),
    ("Jméno;Tým\n" + rows("{0} {1};{2}") + "\nPetr Starý (vedoucí);Sovy", "Row 6 names no"),
    ("Jméno;Tým\n" + rows("{0} {1};{2}") + "\n\nVytištěno 1. 7. 2026\nStrana 1 z 1", "Row 8"),
    ("Jméno;Tým\n" + rows("{0} {1};{2}") + "\nZpracovala: Jana Stará\nCelkem dětí: 4", "Row 7"),
    ("Jméno;Tým;Role\n" + rows("{0} {1};{2};dítě") + "\nPetr;Vlci;vedoucí", "marked “vedoucí”"),
    ("Jméno;Tým;Stav\n" + rows("{0} {1};{2};") + "\nPetr;Vlci;odhlášen", "marked “odhlášen”"),
    ("Jméno;Tým;Pozn.\n" + rows("{0} {1};{2};vedoucí: dát celkem 2 léky"), ""),
    # Teams one below another
    (blocks("{}\nJméno;Příjmení\n{}"), "its team: Vlci, Sovy"),
    (
        "Tábor 2026\n\n" + blocks("{}\nVedoucí: Petr\nJméno;Příjmení\n{}\nCelkem;2", "\n\n"),
        "Vlci, Sovy",
    ),
    (blocks("Družina: {};Vedoucí: Petr\nJméno;Příjmení\n{}"), "Vlci, Sovy"),
    ("Jméno;Příjmení\n" + blocks("{};\n{}"), "Vlci, Sovy"),
    (blocks("{}\n{}"), "Vlci, Sovy"),
    (blocks("{}\n{}", person="{0} {1}"), "Vlci, Sovy"),
    ("Seznam dětí\n" + blocks("{} (vedoucí Petr)\n{}", "\n\n", "{0} {1}"), "Vlci, Sovy"),
    (blocks("{}:\nVedoucí: Petr, Jana\n{}", person="{0} {1}"), "Vlci, Sovy"),
    (blocks("Tým: {}\n{}", person="{0} {1}") + "\nVedoucí:\nPetr Starý", "marked “Vedoucí”"),
    (
        "Termín: červenec\nVlci: Jan Malý a Eva Bílá\nSovy: Ota Král, Iva Nová\nVedoucí: Petr",
        "Row 4",
    ),
    # A row for each team
    ('Team,Members\nVlci,"Jan Malý, Eva Bílá"\nSovy,"Ota Král, Iva Nová"', ""),
    ("Team,Members\nVlci,Jan Malý, Eva Bílá\nSovy,Ota Král, Iva Nová", ""),
    ("Tým;Vedoucí;Členové\nVlci;Petr;Jan Malý, Eva Bílá\nSovy;Jana;Ota Král, Iva Nová", ""),
    ('Tým;Děti\nVlci;"Jan Malý\nEva Bílá"\nSovy;"Ota Král\nIva Nová"', ""),
    ("Tým;Člen 1;Člen 2\nVlci;Jan Malý;Eva Bílá\nSovy;Ota Král;Iva Nová", ""),
    ("Vlci;Jan Malý;Eva Bílá\nSovy;Ota Král;Iva Nová", "Teams are taken from column “1”"),
    # Teams side by side
    (
        "Vlci;;;Sovy\nJméno;Příjmení;;Jméno;Příjmení\nJan;Malý;;Ota;Král\nEva;Bílá;;Iva;Nová",
        "Vlci, Sovy",
    ),
    ("Vlci;;Sovy\nČ.;Jméno;Č.;Jméno\n1;Jan Malý;1;Ota Král\n2;Eva Bílá;2;Iva Nová", "Vlci, Sovy"),
    ("Vlci;;Sovy;\nJan;Malý;Ota;Král\nEva;Bílá;Iva;Nová", "Vlci, Sovy"),
    ("Name,Team,Name,Team\nJan Malý,Vlci,Ota Král,Sovy\nEva Bílá,Vlci,Iva Nová,Sovy", ""),
    (";Vlci;Sovy\nVedoucí;Petr;Jana\n;Jan Malý;Ota Král\n;Eva Bílá;Iva Nová", "Row 2 names no"),
    ("Vlci;Sovy\nVedoucí: Petr;Vedoucí: Jana\nJan Malý;Ota Král\nEva Bílá;Iva Nová", "Row 2"),
    (
        "# Od: Jana\n# Systém: Bobr\nVlci,Sovy\nJan Malý,Ota Král\nEva Bílá,Iva Nová",
        "Row 2 names no",
    ),
    # No header
    (rows("{0} {1} ({2})"), "Teams are taken from column “2”"),
    (rows("{0} {1}: {2}"), "Teams are taken from column “2”"),
    (rows("{0} {1};{2}"), "Teams are taken from column “2”"),
    (rows("{1};{0};9;{2}"), "Names are taken from column “2 + 1”"),
    ("Jan Malý;M;Vlci\nEva Bílá;Ž;Vlci\nOta Král;M;Sovy\nIva Nová;Ž;Sovy", "from column “3”"),
)
def test_names_and_teams_are_found_and_any_guess_is_remarked_on(text, remark):
    assert players(text) == FOUR
    assert remark in remarks(text) if remark else not remarks(text)


@cases(
    (rows("{0};{1}"), "Names are taken from column “1 + 2”"),
    (rows("{1}, {0}"), "Names are taken from column “2 + 1”"),
    (", ".join(FOUR), "Row 1 is taken as a list of names"),
    ("Jan Malý;9\nEva Bílá;9\nOta Král;10\nIva Nová;10", "Names are taken from column “1”"),
    ("Jan Malý;M\nEva Bílá;Ž\nOta Král;M\nIva Nová;Ž", "Names are taken from column “1”"),
    ("Jan Malý,boy\nEva Bílá,girl\nOta Král,boy\nIva Nová,girl", "from column “1”"),
    ("Seznam dětí\n" + rows("{0} {1}"), "Row 1 names no child"),
    ("Naše zlatíčka\n" + rows("{0} {1}"), "Row 1 names no child"),
    ("Vedoucí: Petr\nMísto: Les\n" + rows("{0} {1}") + "\n4 děti", "Row 7 names no child"),
    (rows("{0} {1}") + "\n\nVedoucí\nPetr Starý", "Row 7 is marked “Vedoucí”"),
    ("Jméno;Původ\n" + rows("{0} {1};{2}íky"), "“Původ” may hold teams"),
    ("Jméno;Tým\n" + rows("{0} {1};"), ""),
    ("Jméno;Pohlaví\nJan Malý;M\nEva Bílá;Ž\nOta Král;M\nIva Nová;Ž", ""),
)
def test_what_is_not_a_team_is_not_taken_for_one(text, remark):
    assert players(text) == NO_TEAMS
    assert remark in remarks(text) if remark else not remarks(text)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Jiří;Černý\nEva;Malá", "Jiří Černý|Eva Malá"),
        ("Emily,Jones\nJack,Smith", "Emily Jones|Jack Smith"),
        ("Marie;Müller\nHans;Weber", "Marie Müller|Hans Weber"),
        ("Nick,Brown\nEva,Kind\nTom,Green", "Nick Brown|Eva Kind|Tom Green"),
        ("Novák, Jan\nMalý, Jan\nBílá, Eva\nNová, Eva", "Jan Novák|Jan Malý|Eva Bílá|Eva Nová"),
        ("Jan,Novák\nOta,Novák\nEva,Malá\nIva,Malá", "Jan Novák|Ota Novák|Eva Malá|Iva Malá"),
        ("Příjmení;Jméno\nŠum;Jan\nSum;Eva\nLeiter;Ota", "Jan Šum|Eva Sum|Ota Leiter"),
        ("Šum Jan\nŠum\nJan List\nPočet", "Šum Jan|Šum|Jan List"),
        ("Zed Brown\nJan\nZoey White\nEva", "Zed Brown|Jan|Zoey White|Eva"),
        ("Li Wei\n\nMo Salah\nZoey Kay\nAn Vu", "Li Wei|Mo Salah|Zoey Kay|An Vu"),
        ("Jan\nEva\n\nOta\nIva\nAda", "Jan|Eva|Ota|Iva|Ada"),
        ("Legal first name,Last name,Preferred name\nKate,Lee,Kit\nTom,Fox,", "Kit|Tom Fox"),
        ("Jméno;Skautská přezdívka\nJan;Drak\nEva;nemá\nOta;x\nIva;?", "Drak|Eva|Ota|Iva"),
        ("Name;Fahrtenname\nJan;Fuchs\nEva;n/a\nOta;None\nIva;keiner", "Fuchs|Eva|Ota|Iva"),
    ],
    ids=lambda text: ascii(text)[1:20],
)
def test_each_child_is_called_by_the_right_name(text, names):
    assert players(text) == dict.fromkeys(names.split("|"), "")


def test_numbered_blocks_keep_their_numbers():
    text = "1. oddíl\nJméno;Věk\nJan;9\nEva;9\n2. oddíl\nJméno;Věk\nOta;8"
    assert players(text) == {"Jan": "1. oddíl", "Eva": "1. oddíl", "Ota": "2. oddíl"}


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_teams_with_names_of_their_own_are_known_by_their_place(gap):
    text = f"Rychlé šípy\nJan Malý\nEva Bílá{gap}Bludičky\nOta Král\nIva Nová"
    assert list(players(text).values()) == ["Rychlé šípy"] * 2 + ["Bludičky"] * 2


@pytest.mark.parametrize("line", ["Sovy", "Jan a Eva Novákovi", "Nezapomeňte spacák a ešus!"])
def test_a_line_that_may_be_no_child_is_pointed_out(line):
    assert remarks(f"Jméno\nJan\n{line}\nEva") == f"Row 3: “{line}” is taken as one child's name."


def test_nicknames_may_stand_in_columns_under_their_teams():
    assert players("Vlci;Sovy\nDrak;Myš") == {"Drak": "Vlci", "Myš": "Sovy"}


def test_each_sheet_may_be_a_team():
    content = workbook(
        Vlci=[["Jméno", "Věk"], ["Jan Malý", 9], ["Eva Bílá", 9]],
        Sovy=[["Jméno", "Věk"], ["Ota Král", 9], ["Iva Nová", 9]],
    )
    assert players(content) == FOUR
    assert "Each sheet is taken as one team" in remarks(content)


def test_a_column_that_few_children_have_is_not_said_to_hold_teams():
    allergies = enumerate(["pollen", "", "", "gluten", ""] * 4)
    text = "Name,Allergy\n" + "\n".join(f"Kid {chr(65 + n)},{each}" for n, each in allergies)
    assert len(players(text)) == 20
    assert "Allergy" not in remarks(text)


def test_more_cabins_than_teams_are_only_mentioned():
    text = "Name,Cabin\n" + "\n".join(f"Kid {letter},{n}" for n, letter in enumerate("ABCDEFGHIJ"))
    assert set(players(text).values()) == {""}
    assert "“Cabin” may hold teams" in remarks(text)


@cases(
    ("Tým;Vedoucí\nVlci;Petr\nSovy;Jana", "not clear which column is which"),
    ("Zoey,Jones\nKayden,Smith", "not clear which column is which"),
    ("Jan Malý;Eva Bílá\nOta Král;Iva Nová", "not clear which column is which"),
    ("Jan Malý;Praha;1\nEva Bílá;Brno;1\nOta;Praha;2\nIva;Brno;2", "not clear which column"),
    ("Co máš rád?;Co neumíš?\nguláš;plavat\nrýži;lézt", "not clear which column is which"),
    ("Jméno;Příjmení;Jméno;Příjmení\nJan;Malý;Eva;Malá", "two headings for the same thing"),
    ("Tým;Členové\nVlci;Jan, Eva\nSovy;Ota, Iva\n;Ada, Pia", "Row 4: Ada has no team"),
    ("Jméno;Tým\nJan;A\nEva;B\nTým;Jméno\nA;Ota", "Row 4 is another header"),
)
def test_what_could_be_read_two_ways_is_refused(text, remark):
    assert remark in troubles(text)
    assert "garbled" not in troubles(text)
