"""The refusal codes of decks."""

from dixitdesk.engine.refusals import RefusalCode, translate


class DeckCode(RefusalCode):
    """Why a picture cannot be imported, or a deck changed."""

    DAMAGED_PICTURE = translate("Refusal", "The picture is damaged or incomplete.")
    DAMAGED_ZIP = translate("Refusal", "{path} is a damaged or incomplete ZIP file.")
    DESCRIPTION_TOO_LONG = translate("Refusal", "A description has at most {longest} characters.")
    HEIC_UNAVAILABLE = translate(
        "Refusal", "HEIC photos cannot be read on this computer. Save the photo as JPEG and import that."
    )
    LOCKED_PICTURE = translate("Refusal", "It needs a password. Unpack the ZIP first.")
    MISSING_ORIGINAL = translate(
        "Refusal", "The original picture of “{title}” is missing. Add it to the deck again first."
    )
    NO_CARD_FOUND = translate(
        "Refusal",
        "No card was found in this photo. Lay the cards a little apart on a plain table, "
        "and photograph them whole, from above.",
    )
    NO_PICTURES = translate("Refusal", "There are no pictures in {path}.")
    NOT_A_PICTURE = translate("Refusal", "It is not a JPEG, PNG, WebP, HEIC, AVIF, GIF, BMP or TIFF picture.")
    ODD_COMPRESSION = translate(
        "Refusal", "It is packed in a way that DixitDesk cannot read. Unpack the ZIP first."
    )
    PICTURE_FILE_TOO_LARGE = translate("Refusal", "The file is larger than {gigabytes} GB.")
    PICTURE_TOO_LARGE = translate("Refusal", "The picture has more than {megapixels} megapixels.")
    SAME_CARD = translate("Refusal", "The same card is in the deck already.")
    SAME_PICTURE = translate("Refusal", "The same picture is in the deck already.")
    TOO_MANY_BYTES = translate("Refusal", "These files hold more than {gigabytes} GB. Add them in parts.")
    TOO_MANY_PICTURES = translate("Refusal", "A deck holds at most {most} pictures. Choose fewer files.")
    TWIN_DECK = translate("Refusal", "There is already a deck called {name}.")
    UNREADABLE_PICTURE = translate("Refusal", "It cannot be opened. Check that you may read it.")
