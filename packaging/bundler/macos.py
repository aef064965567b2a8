"""macOS: what the bundle declares, and a disk image to hand it over in."""

import shutil
import subprocess
from pathlib import Path

from bundler.product import FILE_TYPES, IDENTIFIER, NAME, WINDOW_PROGRAM
from dixitdesk import __version__
from dixitdesk.language import LANGUAGE_NAMES


def property_list() -> dict[str, object]:
    types = {f"{IDENTIFIER}.{file_type.extension}": file_type for file_type in FILE_TYPES}
    return {
        "CFBundleExecutable": WINDOW_PROGRAM,
        "CFBundleShortVersionString": __version__,
        "CFBundleVersion": __version__,
        "CFBundleLocalizations": list(LANGUAGE_NAMES),
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": "14.0",
        # PyInstaller would take the command line for the main program, and hide the window from the Dock.
        "LSBackgroundOnly": False,
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": "Players join the game from their phones.",
        "CFBundleDocumentTypes": [
            {"CFBundleTypeName": each.caption, "CFBundleTypeRole": "Viewer", "LSItemContentTypes": [name]}
            for name, each in types.items()
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": name,
                "UTTypeDescription": each.caption,
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {"public.filename-extension": [each.extension]},
            }
            for name, each in types.items()
        ],
    }


def build(bundle: Path, work: Path) -> Path:
    folder, image = work / "image", bundle.with_name(f"{NAME}-{__version__}.dmg")
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(bundle, folder / bundle.name, symlinks=True)
    (folder / "Applications").symlink_to("/Applications")
    subprocess.run(["hdiutil", "create", "-ov", "-volname", NAME, "-srcfolder", folder, image], check=True)
    return image
