"""The dialogs that offer, install and remove the picture model, and its panel in Settings."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Panel, middle
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.file_dialogs import file_dialog
from dixitdesk.ui.shell.job_dialog import JobDialog
from dixitdesk.vision.model_files import bytes_in, download_host, is_installed, total_bytes


def offer_button(context: AppContext) -> PushButton:
    caption = context.language.translate("Vision", "Let computers see…")
    button = PushButton(caption, partial(_offer, context), icon=Icon.EYE)
    button.setObjectName("picture-model")
    return button


def settings_panel(context: AppContext) -> QWidget:
    language, folder = context.language, context.data.folders.picture_model
    about, buttons = _purpose(language), [offer_button(context)]
    if is_installed(folder):
        about, buttons = _readiness(language), []
    if size := bytes_in(folder):
        caption = language.translate("Vision", "Remove it ({size})").format(size=_size(language, size))
        buttons.append(PushButton(caption, partial(_ask_to_remove, context), icon=Icon.BIN))
        buttons[-1].setObjectName("remove-picture-model")
    return Panel(
        Text(language.translate("Vision", "The picture model"), HEADING, Tone.ACCENT, LEFT),
        Text(about, SMALL, Tone.SOFT, LEFT),
        middle(*buttons),
        gap=0.3,
    )


def _offer(context: AppContext) -> None:
    language, begun = context.language, bytes_in(context.data.folders.picture_model)
    terms = language.translate(
        "Vision", "It is a free download from {host}, needed once. Your pictures never leave this computer."
    )
    download = language.translate("Vision", "Download ({size})")
    if begun:
        download = language.translate("Vision", "Carry on ({size} to go)")
    buttons = [
        DialogButton(
            download.format(size=_size(language, total_bytes() - begun)), partial(_install, context, None)
        ),
        DialogButton(language.translate("Vision", "Take it from a folder…"), partial(_ask_folder, context)),
        DialogButton(language.translate("Vision", "Not now")),
    ]
    message = f"{_purpose(language)}\n{terms.format(host=download_host())}"
    title = language.translate("Vision", "The picture model")
    context.stack.open_overlay(Dialog(title, message, buttons, width=32))


def _ask_folder(context: AppContext) -> None:
    caption = context.language.translate("Vision", "The folder with the picture model")
    dialog = file_dialog(context, caption, QStandardPaths.StandardLocation.DownloadLocation)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.fileSelected.connect(lambda name: _install(context, Path(name)))
    dialog.open()


def _install(context: AppContext, source: Path | None) -> None:
    # Lazy, since nothing else has a use for TLS.
    from dixitdesk.vision.installing import install

    language = context.language

    def tell(_: None) -> None:
        context.messages.tell(language.translate("Vision", "Computers can see now"), _readiness(language))

    dialog = JobDialog(
        context,
        language.translate("Vision", "Getting the picture model"),
        language.translate("Vision", "The picture model was not installed"),
        partial(install, context.data.folders.picture_model, source),
        tell,
        count=language.translate("Vision", "{done} of {total} MB"),
    )
    dialog.closed.connect(context.stack.page.refresh)
    context.stack.open_overlay(dialog)


def _ask_to_remove(context: AppContext) -> None:
    from dixitdesk.vision.installing import remove

    language = context.language

    def remove_model() -> None:
        with context.messages.reporting(language.translate("Vision", "The picture model was not removed")):
            remove(context.data.folders.picture_model)
            context.stack.page.refresh()

    replies = [
        DialogButton(language.translate("Vision", "Keep it")),
        DialogButton(language.translate("Vision", "Remove it"), remove_model, Icon.BIN),
    ]
    title = language.translate("Vision", "Remove the picture model?")
    message = language.translate("Vision", "Computers will go by the cards’ descriptions again.")
    context.stack.open_overlay(Dialog(title, message, replies))


def _purpose(language: Language) -> str:
    return language.translate(
        "Vision",
        "With the picture model, computers play your own cards without descriptions, and a blind player "
        "hears a guess at what is on each.",
    )


def _readiness(language: Language) -> str:
    return language.translate("Vision", "Computers look at the cards themselves, without the internet.")


def _size(language: Language, size: int) -> str:
    decimals = int(size >= 10**9)
    return QLocale(language.code).formattedDataSize(size, decimals, QLocale.DataSizeFormat.DataSizeSIFormat)
