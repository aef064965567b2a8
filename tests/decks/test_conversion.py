import io
import random
import re
import struct
import sys
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

from dixitdesk.decks import conversion
from dixitdesk.decks.conversion import convert
from dixitdesk.decks.sources import Source
from dixitdesk.engine.errors import Refusal
from tests.decks.pictures import BLUE, RED, corners, encoded, flag, near

UPRIGHT = [RED, BLUE, BLUE, BLUE]
HEIC = (Path(__file__).parent / "turned.heic").read_bytes()


@pytest.fixture
def converted(tmp_path):
    def run(data, is_card=False):
        (tmp_path / "picture").write_bytes(data)
        result = convert(Source("picture", len(data), tmp_path / "picture", is_card=is_card))
        return result.code if isinstance(result, Refusal) else Image.open(io.BytesIO(result))

    return run


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        ("RGB", "JPEG", {"progressive": True}),
        ("CMYK", "JPEG", {}),
        ("P", "PNG", {}),
        ("RGBA", "PNG", {}),
        ("RGB", "WEBP", {}),
        ("RGB", "AVIF", {}),
        ("P", "GIF", {}),
        ("RGB", "BMP", {}),
        ("RGB", "TIFF", {"compression": "tiff_lzw"}),
        ("CMYK", "TIFF", {}),
        ("RGB", "MPO", {"save_all": True, "append_images": [Image.new("RGB", (64, 96))]}),
    ],
)
def test_ordinary_files_just_work(converted, mode, kind, options):
    card = converted(encoded(flag().convert(mode), kind, **options))
    assert (card.format, card.mode, card.size) == ("JPEG", "RGB", (64, 96))
    assert near(corners(card), UPRIGHT)


@pytest.mark.parametrize("kind", ["JPEG", "TIFF", "PNG", "WEBP", "AVIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_applied_once(converted, kind, orientation):
    expected, exif = flag(), Image.Exif()
    exif[274] = expected.getexif()[274] = orientation
    expected = ImageOps.exif_transpose(expected)
    card = converted(encoded(flag(), kind, exif=exif.tobytes()))
    assert card.size == expected.size
    assert near(corners(card), corners(expected))


def test_a_turned_heic(converted):
    card = converted(HEIC)
    assert card.size == (64, 96)
    assert near(corners(card), [BLUE, RED, BLUE, BLUE])


@pytest.mark.parametrize("lost", ["pillow_heif", "_pillow_heif"], ids=["not installed", "does not load"])
def test_without_its_decoder_only_heic_is_refused(converted, monkeypatch, lost):
    for name in [name for name in sys.modules if name.startswith("pillow_heif")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, lost, None)
    Image.init()
    monkeypatch.setattr(Image, "OPEN", Image.OPEN.copy())
    monkeypatch.setattr(Image, "ID", Image.ID.copy())
    monkeypatch.setattr(conversion, "_formats", conversion._formats.__wrapped__)
    assert converted(HEIC) == "heic-unavailable"
    assert converted(b"\0\0\0\x18ftypmp42 and a film") == "not-a-picture"
    for kind in ("JPEG", "AVIF"):
        assert near(corners(converted(encoded(flag(), kind))), UPRIGHT)


@pytest.mark.parametrize(
    ("mode", "value", "kind"),
    [("I;16", 32896, "PNG"), ("I;16B", 32896, "TIFF"), ("F", 0.5, "TIFF"), ("L", 128, "JPEG")],
)
def test_deep_greys_are_not_clipped_to_white(converted, mode, value, kind):
    assert near(corners(converted(encoded(Image.new(mode, (8, 8), value), kind))), [(128, 128, 128)] * 4, 2)


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_a_clear_background_becomes_white(converted, mode):
    options = {"transparency": 0} if mode == "P" else {}
    assert corners(converted(encoded(Image.new(mode, (8, 8)), **options))) == [(255, 255, 255)] * 4


def test_a_colour_profile_is_honoured_and_a_broken_one_ignored(converted):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"_XYZ").replace(b"bXYZ", b"rXYZ").replace(b"_XYZ", b"bXYZ")
    assert near(corners(converted(encoded(flag(), icc_profile=swapped))), [BLUE, RED, RED, RED])
    assert near(corners(converted(encoded(flag(), icc_profile=b"rubbish"))), UPRIGHT)


@pytest.mark.parametrize(
    ("size", "stored"), [((4000, 3000), (1500, 1125)), ((2000, 2000), (1500, 1500)), ((9000, 2), (1500, 1))]
)
def test_a_picture_is_shrunk_whole(converted, size, stored):
    assert converted(encoded(flag(size), "JPEG")).size == stored


@pytest.mark.parametrize("kind", ["profile", "zTXt", "iTXt"])
def test_a_png_may_have_megabytes_of_metadata(converted, kind):
    text, padding = PngImagePlugin.PngInfo(), "history " * 400_000
    options = {"pnginfo": text}
    if kind == "profile":
        options["icc_profile"] = padding.encode()
    else:
        (text.add_text if kind == "zTXt" else text.add_itxt)("XML:com.adobe.xmp", padding, zip=True)
    assert near(corners(converted(encoded(flag(), **options))), UPRIGHT)


JPEGS = pytest.mark.parametrize(
    "options",
    [{}, {"progressive": True}, {"restart_marker_rows": 1}, {"progressive": True, "restart_marker_rows": 1}],
    ids=["baseline", "progressive", "restarts", "progressive with restarts"],
)


def grainy_jpeg(options):
    grain = Image.frombytes("RGB", (64, 96), random.Random(1).randbytes(64 * 96 * 3))
    return encoded(Image.blend(flag(), grain, 0.3), "JPEG", **options)


@JPEGS
@pytest.mark.parametrize("lost", [1, 2])
@pytest.mark.parametrize("is_card", [False, True])
def test_a_jpeg_that_lacks_only_its_end_marker_is_whole(converted, options, lost, is_card):
    data = grainy_jpeg(options)
    assert converted(data[:-lost], is_card).tobytes() == converted(data).tobytes()


def test_a_thumbnail_does_not_stand_in_for_the_missing_scans(converted):
    data = grainy_jpeg({"progressive": True, "comment": encoded(flag((8, 8)), "JPEG")})
    assert converted(data[:-2]).size == (64, 96)
    assert converted(data[: data.rindex(b"\xff\xda")]) == "damaged-picture"


@JPEGS
def test_a_jpeg_that_is_cut_short_is_refused(converted, options):
    data = grainy_jpeg(options)
    markers = [found.start() for found in re.finditer(rb"\xff[\xc4\xd0-\xd7\xda]", data)]
    first_pixels = data.index(b"\xff\xda") + 14
    cuts = [cut for cut in (*markers, *range(0, len(data) - 20, 97)) if cut > first_pixels]
    assert [cut for cut in cuts if converted(data[:cut]) != "damaged-picture"] == []


def with_secrets():
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif.get_ifd(0x8825)[2] = (50.0, 51.0, 0.0)
    exif[271] = "SECRET"
    text.add_text("comment", "SECRET")
    yield encoded(flag(), "JPEG", exif=exif)
    yield encoded(flag(), "JPEG", comment="SECRET")
    yield encoded(flag(), "JPEG", xmp=b"SECRET")
    yield encoded(flag(), "JPEG") + b"SECRET\xff\xd9"
    yield encoded(flag(), pnginfo=text, exif=exif)
    yield encoded(flag().convert("P"), "GIF", comment="SECRET")


@pytest.mark.parametrize("data", list(with_secrets()), ids=range(6))
@pytest.mark.parametrize("is_card", [False, True])
def test_a_copy_carries_no_metadata(converted, data, is_card):
    card = converted(data, is_card)
    assert b"SECRET" in data
    assert b"SECRET" not in card.fp.getvalue()
    assert [segment for segment, _ in card.applist] == ["APP0"]


def test_what_cannot_be_used_has_its_reason(converted):
    png = encoded(flag())
    header = b"IHDR" + struct.pack(">II", 20_000, 10_001) + png[24:29]
    assert (
        converted(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]) == "picture-too-large"
    )
    assert converted(encoded(Image.effect_noise((200, 200), 50), "JPEG")[:3000]) == "damaged-picture"
    assert (
        converted(b"")
        == converted(b"Dear Granny")
        == converted(b"%!PS-Adobe-3.0 EPSF-3.0")
        == "not-a-picture"
    )
