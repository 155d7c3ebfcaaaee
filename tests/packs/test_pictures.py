"""PNG files, as Pillow and ImageMagick write them, and as they go wrong."""

import numpy as np
import pytest
from PIL import Image

from engine import load_content
from engine.packs.files.pictures import open_png
from engine.window.sprites.pictures import picture
from engine.window.views.rows import icon_of
from tests.support import made_by, problems

GREYS = np.tile(np.array([0, 85, 170, 255], np.uint8).repeat(4), (16, 1))
OPAQUE = np.dstack([GREYS] * 3 + [np.full_like(GREYS, 255)])
CUT_OUT = np.where((GREYS == 85)[..., None], (85, 85, 85, 0), OPAQUE).astype(np.uint8)


def as_seen(pixels):
    pixels = np.asarray(pixels).astype(int)
    return (pixels * (pixels[..., 3:] > 0)).tolist()


@pytest.mark.parametrize(
    ("image", "options", "expected"),
    [
        (Image.fromarray(CUT_OUT), {}, CUT_OUT),
        (Image.fromarray(CUT_OUT).convert("LA"), {}, CUT_OUT),
        (Image.fromarray(CUT_OUT).quantize(4), {}, CUT_OUT),
        (Image.fromarray(OPAQUE).convert("RGB"), {}, OPAQUE),
        (Image.fromarray(OPAQUE).convert("RGB"), {"transparency": (85, 85, 85)}, CUT_OUT),
        (Image.fromarray(GREYS), {"transparency": 85}, CUT_OUT),
        (Image.fromarray(GREYS.astype(np.uint16) * 257), {}, OPAQUE),
        (Image.fromarray(GREYS.astype(np.uint16) * 257), {"transparency": 85 * 257}, CUT_OUT),
        (Image.fromarray(OPAQUE), {"save_all": True, "append_images": [Image.fromarray(CUT_OUT)]}, OPAQUE),
    ],
)
def test_pillows_kinds_of_png_give_the_same_pixels(tmp_path, image, options, expected):
    image.save(tmp_path / "a.png", **options)
    assert as_seen(open_png((tmp_path / "a.png").read_bytes())) == as_seen(expected)


@pytest.mark.parametrize("pixels", [OPAQUE, CUT_OUT], ids=["opaque", "cut out"])
@pytest.mark.parametrize(
    "how",
    [
        "png:-",
        "png8:-",
        "png24:-",
        "png32:-",
        "png48:-",
        "png64:-",
        "-interlace PNG png:-",
        "-depth 2 -define png:color-type=0 -define png:bit-depth=2 png:-",
        "-define png:color-type=0 -define png:bit-depth=8 png:-",
        "-depth 16 -define png:color-type=0 -define png:bit-depth=16 png:-",
        "-depth 16 -define png:color-type=4 -define png:bit-depth=16 png:-",
    ],
)
def test_imagemagicks_kinds_of_png_give_the_pixels_that_it_reads_back(tmp_path, pixels, how):
    Image.fromarray(pixels).save(tmp_path / "a.png")
    (tmp_path / "b.png").write_bytes(data := made_by("convert", tmp_path / "a.png", *how.split()))
    expected = np.frombuffer(made_by("convert", tmp_path / "b.png", "-depth", "8", "rgba:-"), np.uint8)
    assert as_seen(open_png(data)) == as_seen(expected.reshape(16, 16, 4))


@pytest.fixture
def with_sprite(on_tiny):
    """Its sheet is 3 by 2 cells of 16, whose red is ten times the cell's number."""

    def write(fields, name="art/sheet.png"):
        mods = on_tiny(f"sprites:\n  imp: {{{fields}}}\npatch: {{enemies: {{rat: {{sprite: imp}}}}}}")
        reds = (np.arange(6, dtype=np.uint8).reshape(2, 3) * 10).repeat(16, 0).repeat(16, 1)
        (mods[1] / "art").mkdir(exist_ok=True)
        Image.fromarray(np.dstack([reds, reds * 0, reds * 0])).save(mods[1] / name, "PNG")
        return mods

    return write


def frames_of(mods):
    content = load_content(mods)
    icon = icon_of(content, content.foes["tiny:rat"])
    return [picture(icon, 48, frame) for frame in range(icon.sprite.frames)]


@pytest.mark.parametrize(
    ("fields", "reds"),
    [
        ("file: art/sheet.png, cell: [2, 0]", [20]),
        ("file: art\\sheet.png, cell: [1, 0], frames: 4", [10, 20, 30, 40]),
        ("file: ./art/sheet.png, cell: [5, 3], size: 8", [50]),
        ("file: art/sheet.png, frames: 3", [30, 40, 50]),
    ],
)
def test_cells_and_frames_are_cut_from_the_sheet(with_sprite, fields, reds):
    assert [each[40, 24, 0] for each in frames_of(with_sprite(fields))] == reds


def test_a_sprite_that_is_not_square_stands_on_the_lower_edge(with_sprite):
    (pixels,) = frames_of(with_sprite("file: art/sheet.png"))
    assert pixels[:, 0, 3].tolist() == [0] * 16 + [255] * 32


def test_rows_may_be_of_any_size_and_have_frames(on_tiny):
    rows = "\\n".join(["3" * 64 + "." * 64] * 64)
    mods = on_tiny(
        f'sprites: {{imp: {{rows: "{rows}", frames: 2}}}}\npatch: {{enemies: {{rat: {{sprite: imp}}}}}}'
    )
    assert [each[..., 3].mean() for each in frames_of(mods)] == [255, 0]


def test_a_sprite_that_is_all_clear_gets_a_warning(with_sprite):
    mods = with_sprite("file: art/sheet.png, cell: [0, 0]")
    Image.new("RGBA", (16, 16)).save(mods[1] / "art/sheet.png")
    assert [each.code for each in problems(mods) + problems(mods)] == ["blank-sprite"] * 2


def test_accents_match_however_they_were_composed(with_sprite):
    assert problems(with_sprite("file: art/caf\u00e9.png", "art/cafe\u0301.png")) == []


def test_a_patch_finds_its_file_in_its_own_pack(pack):
    folder = pack("patch: {sprites: {shot: {file: mine.png}}}")
    Image.new("RGB", (8, 8)).save(folder / "mine.png")
    content = load_content([folder])
    assert content.files == {("sprites", "base:shot"): (folder / "mine.png").read_bytes()}
    assert content.sprites["base:shot"].rows is None


@pytest.mark.parametrize(
    ("fields", "code", "words"),
    [
        ("file: art/shet.png", "missing-file", "Did you mean `art/sheet.png`?"),
        ("file: sheet.png", "missing-file", "Did you mean `art/sheet.png`?"),
        ("file: Art/Sheet.PNG", "wrong-case", "Write `art/sheet.png`"),
        ("file: ../test/art/sheet.png", "outside-pack", "leads out"),
        ("file: /art/sheet.png", "outside-pack", "leads out"),
        ("file: C:\\art\\sheet.png", "outside-pack", "leads out"),
        ("file: a.yaml", "unreadable", "end in .png"),
        ("file: art/sheet.png, cell: [3, 0]", "bad-picture", "3 by 2 cells of 16, so [3, 0] is off it"),
        ("file: art/sheet.png, cell: [0, 1], size: 32", "bad-picture", "off it"),
        ("file: art/sheet.png, cell: [1, 1], frames: 3", "bad-picture", "run off it"),
        ("file: art/sheet.png, cell: [1]", "bad-picture", "a column and a row"),
        ("file: art/sheet.png, frames: 5", "bad-picture", "not 5 frames"),
        ("file: art/sheet.png, frames: 8", "bad-picture", "8 to 64 a side"),
        ("file: art/sheet.png, cell: [0, 0], size: 65", "out-of-range", "from 8 to 64"),
        ("file: art/sheet.png, size: 16", "no-effect", "the whole file"),
        ("frames: 1", "missing-field", "`rows` or a `file`"),
    ],
)
def test_a_slip_is_named_at_its_line(with_sprite, fields, code, words):
    (found,) = problems(with_sprite(fields))
    assert (found.code, found.place.line) == (code, 2) and words in f"{found.message} {found.help}"


@pytest.mark.parametrize(
    ("spoil", "code", "words"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:70]), "unreadable", "only part"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4]), "unreadable", "only part"),
        (
            lambda path: path.write_bytes(path.read_bytes().replace(b"IDATx", b"IDATy")),
            "unreadable",
            "damaged",
        ),
        (lambda path: path.write_bytes(b""), "unreadable", "it is empty"),
        (lambda path: Image.new("RGB", (16, 16)).save(path, "JPEG"), "unreadable", "it is JPEG"),
        (lambda path: Image.new("1", (20_000, 9000)).save(path), "limit", "20,000 by 9,000"),
        (lambda path: path.write_bytes(path.read_bytes() + bytes(8_000_000)), "limit", "8,000,000 bytes"),
        (lambda path: (path.unlink(), path.symlink_to(__file__)), "outside-pack", "link"),
    ],
)
def test_a_bad_file_is_named_even_if_it_was_sound_before(with_sprite, spoil, code, words):
    mods = with_sprite("file: art/sheet.png")
    assert problems(mods) == []
    spoil(mods[1] / "art/sheet.png")
    (found,) = problems(mods)
    assert found.code == code and "`art/sheet.png`" in found.message and words in found.message
