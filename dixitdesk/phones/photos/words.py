"""The texts of the page that sends photos."""

from dixitdesk.language import LANGUAGE_NAMES, Language
from dixitdesk.phones.limits import Limits


def page_words(language: Language, limits: Limits) -> dict[str, str]:
    """The page fills in `{number}` itself."""
    too_large = language.translate(
        "Photos", "This photo is larger than {megabytes} MB. Choose a smaller size."
    )
    too_many = language.translate(
        "Photos",
        "The computer takes {most} photos at a time. Add their cards, "
        "leave the Cards screen, and begin again.",
    )
    return {
        "name": LANGUAGE_NAMES[language.code],
        "language": language.translate("Photos", "Language"),
        "title": language.translate("Photos", "Photograph your cards"),
        "advice": language.translate(
            "Photos", "Lay them a little apart on a plain table. Photograph them from above, without flash."
        ),
        "take": language.translate("Photos", "Take a photo"),
        "take-another": language.translate("Photos", "Take another photo"),
        "pick": language.translate("Photos", "Choose photos"),
        "ask-code": language.translate("Photos", "Type the code that the computer shows."),
        "go-on": language.translate("Photos", "Continue"),
        "photo": language.translate("Photos", "Photo {number}"),
        "waiting": language.translate("Photos", "Waiting…"),
        "sending": language.translate("Photos", "Sending…"),
        "sent": language.translate("Photos", "It is on the computer."),
        "all-sent": language.translate("Photos", "Take more, or check the cards on the computer."),
        "retry": language.translate("App", "Try again"),
        "wrong-code": language.translate(
            "Photos", "That is not the code on the computer. Type it, or scan the QR code again."
        ),
        "too-many-tries": language.translate("Photos", "Too many wrong codes. Wait half a minute."),
        "too-large": too_large.format(megabytes=limits.photo_megabytes),
        "too-many": too_many.format(most=limits.photos),
        "not-a-photo": language.translate("Photos", "This is not a JPEG, PNG, WebP or AVIF photo."),
        "heic": language.translate(
            "Photos", "The computer cannot read HEIC photos. Set the camera to JPEG, and take it again."
        ),
        "not-stored": language.translate("Photos", "The computer could not store it. Its disk may be full."),
        "unreachable": language.translate(
            "Photos",
            "The computer does not answer. Check the Wi-Fi, and that its Cards screen is still open.",
        ),
    }
