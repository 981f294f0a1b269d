import base64
import io

import pytest
from msgspec.structs import replace
from PIL import Image

from domain.files.game_file import read_game
from domain.files.theme_file import SHIPPED, logo_from, read_theme, shipped_theme, write_theme
from domain.problems import Problem
from domain.theme import ThemeFault
from resources import FOLDER

PIRATES = (FOLDER / "themes" / "pirates.toml").read_text(encoding="utf-8")


def saved(picture, kind="PNG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def logo_of(content):
    return Image.open(io.BytesIO(base64.b64decode(logo_from(content, "logo")))).convert("RGBA")


@pytest.mark.parametrize("name", SHIPPED)
def test_a_theme_is_one_file_that_reads_back_the_same(tmp_path, name):
    logo = logo_from(saved(Image.new("RGB", (40, 30), "red")), "logo.png")
    theme = replace(shipped_theme(name), logo=logo, story='A. "B" \\ ' * 99 + "{host}")
    write_theme(tmp_path / "theme.toml", theme)
    assert read_theme(tmp_path / "theme.toml") == theme


def test_the_game_keeps_its_own_copy(suitors, tmp_path):
    file, game = tmp_path / "ours.toml", tmp_path / "game.suitors"
    file.write_bytes(PIRATES.replace("\n", "\r\n").encode("utf-16"))
    assert suitors("new", game, "--teams", 2, "--theme", file)[0] == 0
    file.unlink()
    assert read_game(game).state.theme == shipped_theme("pirates")
    assert "Fort: untouched" in suitors("status", game)[1]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"anchor"', '"ankor"', "There is no picture called “ankor”."),
        ("[verdicts]", "[verdict]", "Unknown key “verdict”."),
        ("\nlackey =", "\n# lackey =", "The key “lackey” is missing."),
        ("[host]", 'logo = "abcd"\n[host]', "The logo is damaged"),
        ("[host]", "[host", "is not valid TOML"),
        ("Deckhand", "x" * 101, "“lackey.en” is too long"),
    ],
)
def test_a_bad_theme_makes_no_game_and_says_why(suitors, tmp_path, old, new, cause):
    file, game = tmp_path / "ours.toml", tmp_path / "game.suitors"
    file.write_text(PIRATES.replace(old, new), encoding="utf-8")
    status, _output, errors = suitors("new", game, "--theme", file)
    assert (status, game.exists()) == (2, False)
    assert cause in errors


def test_an_unknown_name_lists_the_known(suitors, tmp_path):
    assert "manor, pirates, mars" in suitors("new", tmp_path / "g.suitors", "--theme", "pirate")[2]


def test_a_photograph_is_turned_upright_shrunk_and_stripped_of_its_notes():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "Pepa"})  # turned on its side, and by whom
    content = saved(Image.new("CMYK", (2000, 1000), (255, 0, 0, 0)), "JPEG", exif=exif)
    assert (logo_of(content).size, logo_of(content).getpixel((5, 5))) == (
        (400, 800),
        (0, 255, 255, 255),
    )
    assert b"Pepa" not in base64.b64decode(logo_from(content, "logo.jpg"))


def test_a_scan_in_sixteen_bits_keeps_its_greys():
    assert logo_of(saved(Image.new("I;16", (9, 9), 0x8000))).getpixel((1, 1))[0] == 128


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", ThemeFault.NOT_A_PICTURE),
        (saved(Image.new("RGB", (9, 9)), "GIF"), ThemeFault.NOT_A_PICTURE),
        (saved(Image.linear_gradient("L"))[:200], ThemeFault.NOT_A_PICTURE),
        (saved(Image.linear_gradient("L"), "JPEG")[:700], ThemeFault.NOT_A_PICTURE),
        (saved(Image.new("RGBA", (9, 9))), ThemeFault.BLANK_PICTURE),
        (saved(Image.new("1", (8000, 8000))), ThemeFault.PICTURE_TOO_BIG),
    ],
    ids=["empty", "GIF", "half a PNG", "half a JPEG", "transparent", "huge"],
)
def test_a_broken_or_huge_picture_is_refused(content, fault):
    with pytest.raises(Problem) as refused:
        logo_from(content, "logo")
    assert refused.value.reason is fault
