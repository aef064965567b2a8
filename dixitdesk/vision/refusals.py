"""The refusal codes of the picture model."""

from dixitdesk.engine.refusals import RefusalCode, translate


class VisionCode(RefusalCode):
    """Why the picture model cannot be installed or used."""

    DOWNLOAD_DAMAGED = translate(
        "VisionRefusal", "What {host} sent is not the picture model, so it was not kept. Try again later."
    )
    DOWNLOAD_FAILED = translate(
        "VisionRefusal",
        "The download from {host} stopped ({detail}). Check your internet connection and try again: "
        "it carries on where it was.",
    )
    MODEL_FAILED = translate(
        "VisionRefusal",
        "The picture model has stopped ({detail}), so computers go by the cards’ words for now. "
        "If it happens again, remove it in Settings and install it anew.",
    )
    MODEL_NOT_IN_FOLDER = translate(
        "VisionRefusal", "{path} has no file “{name}”. Choose a folder with the files of {model}."
    )
    NO_ROOM_FOR_MODEL = translate(
        "VisionRefusal", "The picture model needs {megabytes} MB more free space in {path}."
    )
    WRONG_MODEL_FILE = translate(
        "VisionRefusal", "{path} is damaged, or belongs to another model than {model}."
    )
