"""What a worker process does with one photo: scan it, or cut cards out of it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from dixitdesk.decks.conversion import as_jpeg, decode
from dixitdesk.decks.scan.cutting import card_size, straightened, with_square_corners
from dixitdesk.decks.scan.duplicates import FINGERPRINT_SIDE
from dixitdesk.decks.scan.flaws import JUDGED_SIDE, flaws_of
from dixitdesk.decks.scan.geometry import area
from dixitdesk.decks.scan.lighting import Lighting
from dixitdesk.decks.scan.results import CardOutline, Fingerprint, FoundCard, ScannedPhoto
from dixitdesk.decks.scan.search.common_size import CommonSize
from dixitdesk.decks.scan.search.finding import WORKING_SIDE, find_cards
from dixitdesk.decks.sources import Source
from dixitdesk.engine.errors import Refusal

# The long side at which a photo is searched, and the most at which it is cut.
_SCANNED_SIDE, _CUT_SIDE = 2000, 6000
_SEVERAL, _GOOD_PART = 3, 0.15


def scan(source: Source, outlines: Sequence[CardOutline] = ()) -> ScannedPhoto | Refusal:
    """Judges the cards in those outlines, or else all that it finds."""
    photo = decode(source, _SCANNED_SIDE)
    if isinstance(photo, Refusal):
        return photo
    outlines = outlines or [CardOutline.of(quad / photo.size) for quad in find_cards(photo)]
    return ScannedPhoto(source, tuple(_judged(photo, outline) for outline in outlines), as_jpeg(photo))


def is_table_of_cards(source: Source) -> bool:
    """Whether it holds several cards of one size, which fill a good part of it."""
    photo = decode(source, WORKING_SIDE)
    if isinstance(photo, Refusal) or len(cards := find_cards(photo)) < _SEVERAL:
        return False
    alike = cards[CommonSize(cards).likeness(cards) > 0.5]
    return len(alike) >= _SEVERAL and bool(area(alike).sum() > _GOOD_PART * photo.width * photo.height)


def cut(source: Source, outlines: Sequence[CardOutline]) -> list[bytes] | Refusal:
    """A JPEG for each outline."""
    photo = decode(source, _CUT_SIDE)
    if isinstance(photo, Refusal):
        return photo
    quads = np.multiply([outline.corners for outline in outlines], photo.size)
    lighting = Lighting(photo, quads)
    cards = []
    for quad in quads:
        card = straightened(photo, quad, card_size(quad, photo.size), Image.Resampling.BICUBIC)
        cards.append(as_jpeg(lighting.corrected(with_square_corners(card), quad)))
    return cards


def stored_fingerprints(files: Sequence[Path]) -> list[Fingerprint]:
    fingerprints = []
    for file in files:
        with suppress(OSError):
            card = decode(Source(file.name, file.stat().st_size, file), 4 * FINGERPRINT_SIDE)
            if not isinstance(card, Refusal):
                fingerprints.append(_fingerprint(card))
    return fingerprints


def _judged(photo: Image.Image, outline: CardOutline) -> FoundCard:
    quad = np.multiply(outline.corners, photo.size)
    width, height = card_size(quad, photo.size)
    scale = min(1, JUDGED_SIDE / max(width, height))
    size = max(1, round(width * scale)), max(1, round(height * scale))
    card = straightened(photo, quad, size, Image.Resampling.BILINEAR)
    return FoundCard(outline, flaws_of(card), _fingerprint(card))


def _fingerprint(card: Image.Image) -> Fingerprint:
    """Without the rim, which depends on the cut, and the broad shades, which depend on the light."""
    middle = (0.04 * card.width, 0.04 * card.height, 0.96 * card.width, 0.96 * card.height)
    small = card.resize((FINGERPRINT_SIDE, FINGERPRINT_SIDE), Image.Resampling.BILINEAR, middle)
    shades = np.log(np.asarray(small, np.float32) + 40)
    detail = ndimage.gaussian_filter(shades, (0.6, 0.6, 0)) - ndimage.gaussian_filter(shades, (4, 4, 0))
    return bytes((128.5 + 127 * detail).clip(0, 255).astype(np.uint8).tobytes())
