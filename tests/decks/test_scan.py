import io

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw, ImageFilter

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.decks.scan.duplicates import with_duplicates_marked
from dixitdesk.decks.scan.photo import cut, scan, stored_fingerprints
from dixitdesk.decks.scan.results import CardOutline, Flaw
from dixitdesk.decks.scan.search.finding import find_cards
from dixitdesk.decks.scan.search.pack_fitting import fitted_to_pack
from dixitdesk.decks.scan.search.reading_order import in_reading_order, upright
from dixitdesk.decks.scan.search.table_colours import TableColours
from dixitdesk.decks.sources import gather
from tests.decks.table_photos import TOLERANCE, compose


@pytest.fixture
def saved(tmp_path):
    def save(image, name="photo.jpg", **options):
        image.save(tmp_path / name, quality=92, **options)
        return gather([tmp_path / name])[0]

    return save


def outline_of(left, top, right, bottom):
    return CardOutline(((left, top), (right, top), (right, bottom), (left, bottom)))


def cards_cut(source, outlines):
    return [np.asarray(Image.open(io.BytesIO(card)), float) for card in cut(source, outlines)]


@pytest.mark.parametrize(
    ("table", "count", "options"),
    [
        ("wood", 4, {"slant": 30}),
        ("dark", 6, {"border": True}),
        ("white", 20, {"gap": 0.05}),
        ("white", 4, {"border": True}),
    ],
)
def test_every_card_is_found_in_reading_order(table, count, options):
    photo = compose(1, count, table, (1600, 1200), **options)
    errors = photo.errors(find_cards(photo.image))
    assert errors.shape == (count, count)
    assert errors.diagonal().max() < 2 * TOLERANCE
    assert np.median(errors.diagonal()) < TOLERANCE


def test_a_block_of_cards_that_touch_is_parted():
    photo = compose(1, 6, "wood", (1600, 1200), gap=0)
    # Without a gap, the cut may follow the frame that is printed on the cards.
    assert photo.errors(find_cards(photo.image)).diagonal() == pytest.approx([0] * 6, abs=0.05)


def test_cards_on_a_mat_are_found_and_not_the_mat():
    floor = Image.new("RGB", (1200, 900), (90, 80, 70))
    photo = compose(9, 6, "cloth", (900, 650))
    floor.paste(photo.image, (150, 120))
    assert photo.errors(find_cards(floor) - (150, 120)).diagonal().max() < 0.05


def test_a_flatbed_scan_of_drawings_keeps_their_shapes(saved):
    lid = Image.new("RGB", (900, 1200), (222, 222, 226))
    pen = ImageDraw.Draw(lid)
    for left, top, right, bottom in ((40, 40, 340, 460), (420, 60, 840, 360), (200, 600, 600, 1000)):
        pen.rectangle((left, top, right, bottom), fill=(250, 248, 240))
        pen.rectangle((left + 60, top + 90, left + 180, top + 250), outline="brown", width=4)
    source = saved(lid)
    cards = cards_cut(source, [card.outline for card in scan(source).cards])
    assert [card.shape[1] / card.shape[0] for card in cards] == pytest.approx([1 / 1.4, 1.4, 1], rel=0.02)


def test_a_photo_without_cards_has_none():
    assert not len(find_cards(compose(5, 0, "wood").image))
    for size in ((1, 1), (3000, 5)):
        assert not len(find_cards(Image.new("RGB", size)))


def test_a_card_in_a_sideways_file_comes_out_upright_and_without_table(saved):
    photo = compose(3, 1, "wood", slant=25, cards=["whale-town"])
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    source = saved(photo.image.rotate(90, expand=True), exif=exif)
    scanned = scan(source)
    [card] = cards_cut(source, [card.outline for card in scanned.cards])
    assert card.shape[0] * 2 == card.shape[1] * 3
    with Image.open(built_in_deck().cards["whale-town"].image) as picture:
        original = np.asarray(picture.resize(card.shape[1::-1], box=(12, 12, 988, 1488)), float)
    assert np.corrcoef(card.ravel(), original.ravel())[0, 1] > 0.9
    # The wood is redder than it is blue, which this card's corners are not.
    corners = [
        card[y, x].mean(axis=(0, 1)) for y in (slice(4), slice(-4, None)) for x in (slice(4), slice(-4, None))
    ]
    assert all(red < blue + 10 for red, _, blue in corners)


def test_light_from_one_side_is_evened_out(saved):
    table = np.full((600, 900, 3), (170, 120, 80), float)
    table[150:450, 90:270] = table[150:450, 630:810] = (120, 160, 200)
    source = saved(Image.fromarray((table * np.linspace(1, 0.6, 900)[:, None]).astype(np.uint8)))
    near, far = cards_cut(source, [outline_of(0.1, 0.25, 0.3, 0.75), outline_of(0.7, 0.25, 0.9, 0.75)])
    assert far.mean() == pytest.approx(near.mean(), rel=0.04)


def test_flaws_are_pointed_out_and_the_better_of_two_photos_is_kept(saved):
    photo = compose(4, 2, "cloth", glare=True)
    sharp = scan(saved(photo.image))
    # Only the picture is blurred, since a card with very soft edges may not be found at all.
    table = Image.new("RGB", (800, 600), "white")
    with Image.open(built_in_deck().cards[photo.cards[1]].image) as picture:
        table.paste(picture.resize((300, 450)).filter(ImageFilter.GaussianBlur(3)), (250, 75))
    blurred = scan(saved(table, "blurred.jpg"))
    assert [card.flaws for card in sharp.cards] == [{Flaw.GLARE}, set()]
    assert blurred.cards[0].flaws == {Flaw.BLURRED}

    first, second = with_duplicates_marked([blurred.cards, sharp.cards], [])
    assert first[0].flaws == {Flaw.BLURRED, Flaw.REPEATED}
    assert second == list(sharp.cards)
    assert with_duplicates_marked([first], []) == [list(blurred.cards)]
    twins = second * 2
    assert with_duplicates_marked([twins], []) == [twins]

    files = [built_in_deck().cards[card].file for card in (photo.cards[1], "whale-town")]
    in_deck = stored_fingerprints([*files, files[0].with_name("gone.jpg")])
    [marked] = with_duplicates_marked([sharp.cards], in_deck)
    assert [Flaw.IN_DECK in card.flaws for card in marked] == [False, True]


def test_a_pack_mends_a_wrong_side_and_finds_a_missed_card():
    photo = compose(6, 9, "cloth")
    pixels, rough = np.asarray(photo.image), photo.corners[1:].copy()
    rough[0, :2] += 0.04 * (rough[0, 3] - rough[0, 0])
    rough[1, 2:] = (rough[1, 2:] + rough[1, 1::-1]) / 2
    cards = fitted_to_pack(rough, pixels, TableColours(pixels, photo.corners, rough[:0]))
    assert photo.errors(in_reading_order(upright(cards))).diagonal() == pytest.approx([0] * 9, abs=TOLERANCE)
