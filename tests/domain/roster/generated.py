"""Rosters in many layouts, made from a seed, each with the children that it lists."""

import csv
import io
import random
from types import SimpleNamespace

# About half of the first names are unknown to the reader, and some surnames are also headings.
LANGUAGES = {
    "cs": {
        "firsts": "Jan Eliška Kryštof Tereza Ondřej Matěj Anna Šimon Radovan Bořivoj Květa Libuše "
        "Medard Zora Vojtěch Růžena Ctibor Jasmína",
        "lasts": "Žák Hráč Kuchař Novák Malá Černý Hrubešová Ptáčník Šindelka Vlach Král Sýkora "
        "Dvořáková Veselý Loukota Beneš Holub Liška Zelená Krejčí",
        "adults": "Petr Jana Pavel Lenka Martin Hana Zdeněk Dagmar",
        "nicknames": "Drak Myš Kiwi Bobr Šipka Rákos Čáp Blesk Pírko Sojka Datel Jiskra Žabka Kid "
        "Špunt Rolnička Oříšek Mýval Brouk Vrtule",
        "teams": [
            "Vlci Lišky Sovy Rysi",
            "Bludičky Poutníci Kamínky Šípy",
            "Sever Jih Západ Střed",
        ],
        "name": "Jméno|Jméno a příjmení|Celé jméno|Účastník|Dítě|Příjmení a jméno|JMÉNO",
        "child": "Jméno dítěte|Jméno a příjmení dítěte|Jak se dítě jmenuje?|Jméno účastníka",
        "halves": "Jméno,Příjmení|Křestní jméno,Příjmení|Jméno dítěte,Příjmení dítěte",
        "nickname": "Přezdívka",
        "team": "Tým|Družina|Oddíl|Skupina|Jednotka|Družstvo|Šestka",
        "parent": "Jméno rodiče|Zákonný zástupce|Matka: jméno|Kontaktní osoba",
        "other": "Věk,Datum narození,Město,Pohlaví,E-mail,Telefon,Poznámka",
        "towns": "Brno Kolín Tábor Písek Beroun Zlín Opava Cheb Telč Mělník",
        "role": "Role|Funkce|Kategorie|Typ účasti",
        "young": "účastník|dítě|Účastník",
        "staff": "vedoucí|kuchařka|hlavní vedoucí|zdravotník|hospodář|zástupce vedoucího",
        "form": "ID,Počáteční čas,Čas dokončení,E-mail,Jméno|Časová značka,E-mail,Vaše jméno",
        "title": "Seznam účastníků|Letní tábor 2027",
        "total": "Celkem",
        "encodings": "utf-8 utf-8-sig utf-16 cp1250",
    },
    "en": {
        "firsts": "Emma Jack Lucy Oscar Noah Grace Nick Will Wade Rafe Imogen Tamsin Bryce Paige "
        "Zoë Renée Kieran Harry",
        "lasts": "Kid Child Cook Fenner Brisco Yarrow Quill Marlow Brown Green Jones Hughes Walker "
        "Wilson Page Day Young Fox Player Price",
        "adults": "Gordon Paula Miriam Hugh Sarah James Clive Mary",
        "nicknames": "Sparky Moose Pip Ziggy Bean Dash Midge Taz Boots Newt Fizz Kid Scout Bud "
        "Chip Dot Flick Gus Jinx Link",
        "teams": ["Otters Kites Eagles Wolves", "Red Blue Green Yellow", "Alpha Bravo Delta Echo"],
        "name": "Name|Full name|Camper|Participant|Student Name|full_name",
        "child": "Child's name|Camper name|What is your child's name?|Name of participant",
        "halves": "First name,Last name|Forename,Surname|FirstName,LastName|"
        "Child's first name,Child's last name",
        "nickname": "Nickname",
        "team": "Team|Patrol|Den|Group|Six|Cabin|Unit",
        "parent": "Parent name|Guardian|Emergency contact|Parent/Guardian Full Name",
        "other": "Age,Date of birth,City,Gender,Email,Phone,Notes",
        "towns": "Leeds York Bath Derby Hull Ely Truro Ripon Wells Luton",
        "role": "Role|Position|Member type",
        "young": "Participant|camper|Youth",
        "staff": "Leader|Cook|Head leader|Camp director|Nurse|Assistant Leader",
        "form": "ID,Start time,Completion time,Email,Name|Timestamp,Email Address,Your name",
        "title": "Camp roster|Summer camp 2027",
        "total": "Total",
        "encodings": "utf-8 utf-8-sig utf-16 cp1252",
    },
    "de": {
        "firsts": "Jörg Lena Finn Greta Moritz Nele Jonas Lotte Noemi Loris Malin Janis Sören "
        "Ronja Urs Maren Felix Jürgen",
        "lasts": "Kind Koch Leiter Müller Weber Zbinden Aebi Stucki Rohner Bähler Schäfer Groß "
        "Hoffmann Wolf Braun Krüger Vogel Roth Spieler Lang",
        "adults": "Regula Beat Stefan Ute Klaus Heidi Markus Birgit",
        "nicknames": "Wiesel Kiwi Luna Zack Mungo Kelle Fips Pixel Momo Filou Sirius Yuma Tschabo "
        "Smily Quirl Akela Balu Chili Duplo Echo",
        "teams": ["Füchse Adler Biber Wölfe", "1 2 3 4", "Kobras Mustangs Pinguine Geckos"],
        "name": "Name|Vor- und Nachname|Teilnehmer|Kind|Teilnehmer/-in",
        "child": "Name des Kindes|Wie heißt Ihr Kind?|Vor- und Nachname des Kindes",
        "halves": "Vorname,Nachname|Vorname,Name|Vorname des Kindes,Nachname des Kindes",
        "nickname": "Pfadiname",
        "team": "Gruppe|Sippe|Team|Mannschaft|Fähnli",
        "parent": "Name der Eltern|Erziehungsberechtigte|Notfallkontakt",
        "other": "Alter,Geburtstag,Ort,Geschlecht,E-Mail,Telefon,Bemerkungen",
        "towns": "Thun Spiez Bern Ulm Kiel Jena Gera Hof Trier Bonn",
        "role": "Rollen|Funktion|Rolle",
        "young": "Teilnehmer/-in|Teilnehmer*in|TN",
        "staff": "Leitung|Küche|Hauptleitung|Lagerleiter*in|Helfer/-in|Materialwart",
        "form": "ID,Startzeit,Fertigstellungszeit,E-Mail,Name|Zeitstempel,E-Mail-Adresse,Ihr Name",
        "title": "Teilnehmerliste|Sommerlager 2027",
        "total": "Gesamt",
        "encodings": "utf-8 utf-8-sig utf-16 cp1252",
    },
}


class Roster:
    """A file's `content`, and the `players` in it with their teams. With no names, that is None."""

    def __init__(self, seed):
        self.dice = dice = random.Random(seed)
        self.words = words = SimpleNamespace(**LANGUAGES[dice.choice(list(LANGUAGES))])
        self.teams = dice.choice(words.teams).split()[: dice.randint(2, 4)]
        size = dice.randint(3 * len(self.teams), 16)
        parts = (dice.sample(each.split(), size) for each in (words.firsts, words.lasts))
        self.children = [
            SimpleNamespace(first=first, last=last, name=f"{first} {last}", team=team)
            for first, last, team in zip(*parts, self.teams * size, strict=False)
        ]
        self.players = {child.name: child.team for child in self.children}
        kinds = [self.register] * 3 + [self.form, self.headless] * 2
        kind = dice.choice([*kinds, self.nameless, self.blocks, self.columns, self.rows])
        self.kind, rows = kind.__name__, kind()
        if dice.random() < 0.3:
            rows = [[self.pick("title")], [], *rows, [], [words.total, str(size)]]
        text = io.StringIO()
        csv.writer(text, delimiter=dice.choice(",;\t")).writerows(rows)
        self.text = text.getvalue()
        self.content = self.text.encode(dice.choice(words.encodings.split()))

    def pick(self, what):
        return self.dice.choice(getattr(self.words, what).split("|"))

    def column(self, heading, cell):
        return [heading, *map(cell, self.children)]

    def adult(self, child):
        return f"{self.dice.choice(self.words.adults.split())} {child.last}"

    def names(self, whole="name"):
        if self.dice.random() < 0.5:
            return [self.column(self.pick(whole), lambda child: child.name)]
        first, last = self.pick("halves").split(",")
        both = [self.column(first, lambda c: c.first), self.column(last, lambda c: c.last)]
        return self.dice.sample(both, 2)

    def team(self):
        if self.dice.random() < 0.75:
            return [self.column(self.pick("team"), lambda child: child.team)]
        self.players = dict.fromkeys(self.players, "")
        return []

    def others(self, least=0):
        dice = self.dice
        cells = (
            lambda _: str(dice.randint(8, 15)),
            lambda _: f"{dice.randint(1, 28)}.{dice.randint(1, 12)}.2015",
            lambda _: dice.choice(self.words.towns.split()),
            lambda _: dice.choice("MF"),
            lambda child: f"{child.first}.{child.last}@example.org".lower(),
            lambda _: f"777 {dice.randint(100, 999)} 000",
            lambda _: dice.choice(["", "", "", "vegan", "astma"]),
        )
        columns = map(self.column, self.words.other.split(","), cells)
        return dice.sample(list(columns), dice.randint(least, 4))

    def table(self, *groups):
        """The groups of columns in any order, as rows."""
        groups = self.dice.sample(groups, len(groups))
        return [list(row) for row in zip(*(c for group in groups for c in group), strict=True)]

    def with_staff(self):
        """A column of roles, for which two of the children turn into adults."""
        young, adults = self.pick("young"), self.dice.sample(self.children, 2)
        for adult in adults:
            del self.players[adult.name]
        return [
            self.column(self.pick("role"), lambda c: self.pick("staff") if c in adults else young)
        ]

    def register(self):
        dice, names = self.dice, self.names()
        groups = [self.team(), self.others(), self.with_staff() if dice.random() < 0.4 else []]
        if dice.random() < 0.4:
            groups.append([self.column(self.pick("parent"), self.adult)])
        if dice.random() < 0.3:
            called = dice.sample(self.words.nicknames.split(), len(self.children) // 2)
            called = dict(zip((child.name for child in self.children), called, strict=False))
            groups.append([self.column(self.words.nickname, lambda c: called.get(c.name, ""))])
            self.players = {called.get(name, name): team for name, team in self.players.items()}
        return self.table(names, *groups)

    def form(self):
        *headings, own = self.pick("form").split(",")
        respondent = self.dice.choice([self.adult, self.adult, lambda _: "", lambda _: "anonymous"])
        start = [self.column(each, lambda _: "1.6.2027 9:00") for each in headings]
        start.append(self.column(own, respondent))
        names = self.names(self.dice.choice(["name", "child"]))
        rest = self.table(names, self.team(), self.others())
        return [left + right for left, right in zip(self.table(start), rest, strict=True)]

    def headless(self):
        staff = self.with_staff() if self.dice.random() < 0.3 else []
        return self.table(self.names(), self.team(), self.others(), staff)[1:]

    def nameless(self):
        rows = self.table(self.team(), self.others(1), self.with_staff())
        self.players = None
        return rows[self.dice.random() < 0.3 :]

    def members(self, team):
        return [child.name for child in self.children if child.team == team]

    def blocks(self):
        mark, gap = self.dice.choice([":", ""]), self.dice.choice([[], [[]]])
        header = self.dice.choice([[], [[self.pick("name")]]])
        return [
            row
            for team in self.teams
            for row in ([team + mark], *header, *([name] for name in self.members(team)), *gap)
        ]

    def columns(self):
        lists = [[team, *self.members(team), ""] for team in self.teams]
        return [[*row] for row in zip(*lists, strict=False)]

    def rows(self):
        if self.dice.random() < 0.5:
            return [[team, *self.members(team)] for team in self.teams]
        rows = [[team, ", ".join(self.members(team))] for team in self.teams]
        return [[self.pick("team"), self.pick("name")], *rows]
