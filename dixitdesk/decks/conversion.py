"""Converts a picture to the JPEG that a card is stored as: upright, sRGB, small, and without metadata."""

import io
import re
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import IO, TypeVar

from PIL import ExifTags, Image, ImageCms, ImageOps, JpegImagePlugin, PngImagePlugin, UnidentifiedImageError

from dixitdesk.decks.framing import Framing, is_card_shaped
from dixitdesk.decks.jpeg_end import END_OF_JPEG, with_end_marker
from dixitdesk.decks.refusals import DeckCode
from dixitdesk.decks.sources import Source
from dixitdesk.engine.errors import Refusal

LONG_SIDE = 1500
MOST_MEGAPIXELS = 200
LARGEST_FILE_GB = 2
# Naming them keeps Pillow from handing an EPS file to Ghostscript, and the like.
_FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF"]
# Pillow's own limit is 1 MB, which an editor's history or a printer's profile can pass.
_MOST_PNG_METADATA = 200 * 10**6
START_OF_HEIC = re.compile(rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)", re.DOTALL)
_Decoded = TypeVar("_Decoded")


def convert(source: Source) -> bytes | Refusal:
    """Meant for a worker process, so that a decoder's crash takes only one picture with it."""

    def as_card(image: Image.Image, file: IO[bytes]) -> bytes:
        stored = _if_stored_already(image, file) if source.is_card else None
        return stored or as_jpeg(_upright(image, LONG_SIDE))

    return _read(source, as_card)


def decode(source: Source, long_side: int) -> Image.Image | Refusal:
    """The picture, upright and in sRGB, and at most that large. Meant for a worker process too."""
    return _read(source, lambda image, _: _upright(image, long_side))


def _read(source: Source, read: Callable[[Image.Image, IO[bytes]], _Decoded]) -> _Decoded | Refusal:
    Image.MAX_IMAGE_PIXELS = None
    PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY = _MOST_PNG_METADATA
    if source.size > LARGEST_FILE_GB * 10**9:
        return Refusal(DeckCode.PICTURE_FILE_TOO_LARGE, gigabytes=LARGEST_FILE_GB)
    try:
        with warnings.catch_warnings(action="ignore"), source.open() as file:
            return _read_file(file, read)
    except Refusal as refusal:
        return refusal
    except PermissionError:
        return Refusal(DeckCode.UNREADABLE_PICTURE)
    except NotImplementedError:
        return Refusal(DeckCode.ODD_COMPRESSION)
    except Exception:
        # The decoders raise all kinds of error for a broken file.
        return Refusal(DeckCode.DAMAGED_PICTURE)


def framed(path: Path, framing: Framing) -> bytes:
    """The card that a stored picture gives in that framing."""
    with Image.open(path, formats=["JPEG"]) as image:
        card = image.rotate(-90 * framing.quarter_turns, expand=True)
    if framing.crop is None:
        return as_jpeg(card)
    box = framing.crop.box(*card.size)
    width, height = box.right - box.left, box.bottom - box.top
    size = max(1, round(width)), max(1, round(height))
    if is_card_shaped(width, height):
        # Rounding each side by itself could spoil the shape of a small one.
        half_width = max(1, round(width / 2))
        size = 2 * half_width, 3 * half_width
    return as_jpeg(card.resize(size, Image.Resampling.LANCZOS, box))


def _read_file(file: IO[bytes], read: Callable[[Image.Image, IO[bytes]], _Decoded]) -> _Decoded:
    with _open(file) as image:
        if image.width * image.height > MOST_MEGAPIXELS * 10**6:
            raise Refusal(DeckCode.PICTURE_TOO_LARGE, megapixels=MOST_MEGAPIXELS)
        try:
            return read(image, file)
        except OSError:
            if not isinstance(image, JpegImagePlugin.JpegImageFile):
                raise
            file.seek(0)
            if (whole := with_end_marker(file.read())) is None:
                raise
    return read(_open(io.BytesIO(whole)), file)


def _upright(image: Image.Image, long_side: int) -> Image.Image:
    # A JPEG can be decoded straight at a half, a quarter or an eighth of its size.
    image.draft(None, _fitted(image.size, long_side))
    image.load()
    flat = _opaque(_eight_bit(image))
    small = flat.resize(_fitted(flat.size, long_side), Image.Resampling.LANCZOS, reducing_gap=3)
    card = _in_srgb(small, image.info.get("icc_profile"))
    # Turned only now that it is small. Broken EXIF data is no reason to refuse a picture.
    with suppress(Exception):
        card.info = {}
        card.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
        ImageOps.exif_transpose(card, in_place=True)
    return card


def _open(file: IO[bytes]) -> Image.Image:
    try:
        return Image.open(file, formats=_formats())
    except UnidentifiedImageError:
        file.seek(0)
        needs_decoder = "HEIF" not in _formats() and START_OF_HEIC.match(file.read(12))
        raise Refusal(DeckCode.HEIC_UNAVAILABLE if needs_decoder else DeckCode.NOT_A_PICTURE) from None


@cache
def _formats() -> list[str]:
    Image.init()
    formats = [name for name in _FORMATS if name in Image.OPEN]
    # The packaged app goes without it, because its wheel holds a GPL encoder.
    with suppress(ImportError):
        from pillow_heif.as_plugin import register_heif_opener

        register_heif_opener()
        formats.append("HEIF")
    return formats


def _if_stored_already(image: Image.Image, file: IO[bytes]) -> bytes | None:
    """A card of an exported deck keeps its bytes, and so the id by which saved games know it."""
    segments = [name for name, _ in getattr(image, "applist", ())]
    bare = image.format == "JPEG" and segments == ["APP0"] and "progressive" not in image.info
    if not bare or image.mode != "RGB" or max(image.size) > LONG_SIDE:
        return None
    image.load()
    file.seek(0)
    data = file.read(LONG_SIDE * LONG_SIDE * 3)
    # Nothing may hide behind the picture's end.
    return data if data.find(END_OF_JPEG) == len(data) - len(END_OF_JPEG) else None


def _fitted(size: tuple[int, int], long_side: int) -> tuple[int, int]:
    scale = min(1, long_side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow's own conversion would clip deep greys to white."""
    if image.mode != "F" and not image.mode.startswith("I"):
        return image
    values = image.convert("F")
    brightest = max(value for value in values.getextrema() if isinstance(value, float))
    full_scale = (
        65535
        if image.mode.startswith("I;16")
        else next((top for top in (1, 255, 65535) if brightest <= top), brightest)
    )
    return values.point(lambda value: value * (255 / full_scale) + 0.5).convert("L")


def _opaque(image: Image.Image) -> Image.Image:
    """A drawing with a clear background goes on white paper."""
    if image.has_transparency_data:
        colours = image.convert("RGBA")
        paper = Image.new("L" if image.mode in ("L", "LA") else "RGB", image.size, "white")
        paper.paste(colours, mask=colours)
        return paper
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        # A picture with a broken profile is still better than none.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGB")


def as_jpeg(image: Image.Image) -> bytes:
    # Pillow would carry a comment over.
    image.info = {}
    output = io.BytesIO()
    image.save(output, "JPEG", quality=88)
    return output.getvalue()
