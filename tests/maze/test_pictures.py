"""Pictures as people have them."""

import json
import os
import struct
import zlib
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

from mazegame import compare, generate
from mazegame.cli import main
from mazegame.settings import Settings
from mazegame.settings.file import read_settings
from mazegame.study.interface import form_of
from tests.maze.truth import assert_spanning_tree, saved

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

# Like a P, so that no turn or flip leaves it the same.
LETTER = np.ones((12, 10), bool)
LETTER[2:5, 3:7] = LETTER[7:, 4:] = False
DARK = np.pad(LETTER, ((2, 9), (14, 1))).repeat(20, 0).repeat(20, 1)


def rooms_of(path, width=10, height=12):
    return ~generate("prim", 1, width, height, path).walls[1::2, 1::2]


def painted(dark, light):
    return Image.fromarray(np.where(DARK[..., None], dark, light).astype(np.uint8).squeeze())


def photographed():
    light = np.linspace(0.75, 1.1, DARK.shape[1])
    noise = np.random.default_rng(0).normal(0, 4, DARK.shape)
    return Image.fromarray((np.where(DARK, 30, 125) * light + noise).astype(np.uint8))


def with_palette():
    image = Image.frombytes("P", DARK.shape[::-1], DARK.astype(np.uint8).tobytes())
    image.putpalette([0, 0, 0, 20, 30, 120])
    image.info["transparency"] = 0
    return image


KINDS = {
    "bilevel.png": lambda: Image.fromarray(~DARK),
    "校章 2026.PNG": lambda: painted((0, 0, 128), (255, 255, 255)),
    "yellow.png": lambda: painted((255, 255, 0), (255, 255, 255)),
    "transparent.png": lambda: painted((0, 0, 0, 255), (0, 0, 0, 0)),
    "orange.png": lambda: painted((255, 165, 0, 255), (0, 0, 0, 0)),
    "grey-transparent.png": lambda: painted((40, 255), (0, 0)),
    "palette.png": with_palette,
    "16-bit.png": lambda: Image.fromarray(np.where(DARK, 9000, 60_000).astype(np.uint16)),
    "cmyk.jpg": lambda: painted((150, 0, 0), (255, 255, 255)).convert("CMYK"),
    "dim photo.jpeg": photographed,
}


@pytest.mark.parametrize("name", KINDS)
def test_every_kind_of_file_gives_the_same_rooms(tmp_path, name):
    KINDS[name]().save(tmp_path / name)
    assert np.array_equal(rooms_of(tmp_path / name), LETTER)


@pytest.mark.parametrize(("tag", "turn"), [(3, 180), (6, 90), (8, 270)])
def test_a_phones_rotation_tag_is_obeyed(tmp_path, tag, turn):
    exif = Image.Exif()
    exif[0x0112] = tag
    photographed().rotate(turn, expand=True).save(tmp_path / "IMG.JPG", exif=exif)
    assert np.array_equal(rooms_of(str(tmp_path / "IMG.JPG")), LETTER)


@pytest.mark.parametrize("colour", [(255, 255, 255), (255, 250, 210)])
def test_a_pale_logo_is_taken_by_its_outline_with_a_warning(tmp_path, colour):
    painted((*colour, 255), (0, 0, 0, 0)).save(tmp_path / "logo.png")
    with pytest.warns(UserWarning, match="not transparent"):
        assert np.array_equal(rooms_of(tmp_path / "logo.png"), LETTER)


def test_it_is_centred_and_unstretched_and_perfect_round_its_hole(tmp_path):
    path = saved(tmp_path / "p.png", LETTER)
    expected = np.pad(LETTER.repeat(2, 0).repeat(2, 1), ((0, 0), (15, 15)))
    assert np.array_equal(rooms_of(path, 50, 24), expected)
    for maze in compare(5, 50, 24, path).values():
        assert_spanning_tree(maze)
        assert maze.shape == "picture"


def test_of_separate_letters_the_largest_is_used_and_the_loss_is_told(tmp_path, capsys):
    stroke = np.pad(np.ones((12, 2), bool), ((0, 0), (0, 2)))  # 24 blocks beside the letter's 78
    path = saved(tmp_path / "IP.png", np.hstack((stroke, LETTER)))
    with pytest.warns(UserWarning, match="24% of the dark part is left out"):
        assert np.array_equal(rooms_of(path), LETTER)
    assert main(["compare", "--shape", str(path), "--seeds", "2", "--format", "json"]) == 0
    out, err = capsys.readouterr()
    assert len(json.loads(out)) == 12 and err.count("\n") == 1 and "IP.png" in err and "24%" in err


@pytest.mark.parametrize("side", [40, 900, 3000])
def test_a_hairline_stays_whole_and_is_called_too_fine(tmp_path, side):
    image = Image.new("L", (side, side), "white")
    ImageDraw.Draw(image).line([(0, 0), (side // 2, side - 1), (side - 1, 0)], "black")
    image.save(tmp_path / "v.png")
    with pytest.warns(UserWarning, match="too fine for 20x20") as warned:
        rooms = rooms_of(tmp_path / "v.png", 20, 20)
    assert len(warned) == 1 and rooms[0, 0] and rooms[0, -1] and rooms[-1, 9:11].any()
    assert rooms.sum() < 70 and not rooms[:10, 7:13].any()


def test_the_size_that_a_warning_suggests_needs_no_warning(tmp_path):
    frame = np.pad(np.zeros((28, 28), bool), 1, constant_values=True)
    path = saved(tmp_path / "frame.png", frame)
    with pytest.warns(UserWarning, match="Try the size") as warned:
        rooms_of(path)
    width, height = map(int, str(warned[0].message).split()[-1].strip(".").split("x"))
    assert rooms_of(path, width, height)[0].all()


@pytest.mark.parametrize("seed", range(24))
def test_any_picture_has_a_maze_at_any_size(tmp_path, seed):
    chance = np.random.default_rng(seed)
    dark = chance.random(chance.choice([1, 2, 7, 40, 150], 2)) < chance.choice([0.1, 0.55, 0.9])
    dark.flat[0] = True
    form = form_of(saved(tmp_path / "blot.png", dark, scale=1))
    assert max(form.presets[-1][0] / 200, form.presets[-1][1] / 120) == 1
    assert len(set(form.presets)) == len(form.presets)
    assert all(len(form.tiling(*size).centres) >= 2 for size in form.presets)
    for size in ((10, 10), (10, 200), (200, 10), form.presets[1]):
        maze = generate("wall-extending", seed, *size, form)
        assert_spanning_tree(maze)
        assert len(maze.rooms) >= 2


def claiming(width, height):
    """The first bytes of a PNG of this size, with none of its pixels."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    checked = header + struct.pack(">I", zlib.crc32(header))
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + checked + b"\0\0\0\1IDAT"


def cut_short(path):
    photographed().save(path)
    os.truncate(path, path.stat().st_size // 2)


FAULTS = {
    "absent": (lambda path: None, "No such file"),
    "folder": (lambda path: path.mkdir(), "not a file"),
    "empty": (lambda path: path.touch(), "not a PNG or JPEG"),
    "gif": (lambda path: photographed().save(path, "GIF"), "not a PNG or JPEG"),
    "cut short": (cut_short, "cut short"),
    "white": (lambda path: Image.new("L", (50, 50), 255).save(path), "blank"),
    "black": (lambda path: Image.new("L", (50, 50), 0).save(path), "one shade"),
    "clear": (lambda path: Image.new("RGBA", (50, 50)).save(path), "blank"),
    "bare paper": (lambda path: Image.effect_noise((50, 50), 4).save(path), "blank"),
    "large": (lambda path: path.write_bytes(claiming(8001, 8000)), "64,000,000 pixels"),
    "larger": (lambda path: path.write_bytes(claiming(12_000, 12_000)), "64,000,000 pixels"),
    "vast": (lambda path: path.write_bytes(claiming(10**6, 10**6)), "64,000,000 pixels"),
    "long": (lambda path: path.write_bytes(claiming(20_001, 1)), "20,000 to a side"),
    "heavy": (lambda path: (path.touch(), os.truncate(path, 10**8 + 1)), "100 MB"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_picture_that_will_not_do_is_refused_with_the_reason(tmp_path, capsys, fault):
    make, said = FAULTS[fault]
    make(path := tmp_path / "crest.png")
    with pytest.raises(ValueError, match=said):
        generate("prim", 1, shape=path)
    with pytest.raises(SystemExit) as stop:
        main(["--shape", str(path)])
    err = capsys.readouterr().err
    assert (stop.value.code, err.count("\n")) == (2, 1) and "crest.png" in err and said in err


def test_a_settings_file_finds_its_picture_beside_it_and_then_does_without(tmp_path):
    picture = saved(tmp_path / "Crest.png", LETTER)
    (tmp_path / "kiosk.toml").write_text('shape = "Crest.png"')
    settings = Settings(**read_settings(tmp_path / "kiosk.toml"))
    picture.unlink()
    assert settings.form is settings.form is replace(settings, seed=1).form
    assert np.array_equal(rooms_of(settings.form), LETTER)


@pytest.mark.parametrize(("named", "written"), [("ボ", "ホ\u3099"), ("ホ\u3099", "ボ")])
def test_a_name_is_found_however_a_mac_spelt_it(tmp_path, named, written):
    saved(tmp_path / f"{named}.png", LETTER)
    (tmp_path / "kiosk.toml").write_text(f'shape = "{written}.png"', "utf-8")
    assert np.array_equal(rooms_of(Settings(**read_settings(tmp_path / "kiosk.toml")).form), LETTER)


def test_a_picture_saved_again_is_read_again(tmp_path):
    assert np.array_equal(rooms_of(saved(tmp_path / "p.png", LETTER)), LETTER)
    assert np.array_equal(rooms_of(saved(tmp_path / "p.png", LETTER[::-1], 30)), LETTER[::-1])
