"""The logic of `launch.py package`. The build itself takes minutes, and tries out what it has made."""

import configparser
import ctypes
import json
import os
import plistlib
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from xml.etree import ElementTree

import numpy
import pytest
from PIL import Image

from bundler import contents, debian, entry, icons, licences, linking, macos, windows
from bundler.product import CHECKOUT, FILE_TYPES, BuildError
from dixitdesk import __version__
from dixitdesk.storage.decks import deck_file
from dixitdesk.storage.tournaments import tournament_file
from dixitdesk.ui.sound.speaker import COMMAND

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's libraries")
debian_only = pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs dpkg")


def is_kept(name, source="/wheels/file", kind="BINARY"):
    return bool(contents.pruned([(name, source, kind)]))


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("PySide6/Qt/lib/libQt6Widgets.so.6", True),
        ("PySide6/Qt/lib/libicuuc.so.73", True),
        ("PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("PySide6/Qt/plugins/texttospeech/libqtexttospeech_speechd.so", True),
        ("PySide6/Qt/translations/qtbase_nl.qm", True),
        ("PySide6\\Qt6Gui.dll", True),
        ("PySide6\\plugins\\platforms\\qwindows.dll", True),
        ("PySide6/Qt/lib/QtCore.framework/Versions/A/QtCore", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("numpy.libs/libscipy_openblas64_.so", True),
        ("PySide6/Qt/lib/libQt6VirtualKeyboard.so.6", False),
        ("PySide6/Qt/lib/libQt63DCore.so.6", False),
        ("PySide6/Qt/lib/libavcodec.so.63", False),
        ("PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
        ("PySide6/Qt/plugins/texttospeech/libqtexttospeech_mock.so", False),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("PySide6\\Qt6VirtualKeyboard.dll", False),
        ("api-ms-win-crt-heap-l1-1-0.dll", False),
        ("PySide6\\avcodec-61.dll", False),
        ("PySide6/Qt/lib/QtQuick.framework/Versions/A/Resources/Info.plist", False),
    ],
)
def test_only_the_parts_of_qt_in_use_are_kept(name, kept):
    assert is_kept(name) == kept


def test_a_link_goes_with_what_it_points_to():
    assert is_kept("libQt6Gui.so.6", "PySide6/Qt/lib/libQt6Gui.so.6", "SYMLINK")
    assert not is_kept("libQt6Quick.so.6", "PySide6/Qt/lib/libQt6Quick.so.6", "SYMLINK")


def test_importing_an_unlisted_part_of_qt_stops_the_build():
    with pytest.raises(BuildError, match="QtHttpServer"):
        is_kept("PySide6/QtHttpServer.abi3.so", kind="EXTENSION")


@linux_only
def test_the_desktops_libraries_stay_out_and_python_stays_in():
    assert not is_kept("libreadline.so.8", "/lib/x86_64-linux-gnu/libreadline.so.8")
    assert not is_kept("libgtk-3.so.0", "/usr/lib64/libgtk-3.so.0")
    assert is_kept("libpython3.11.so.1.0", "/usr/lib/x86_64-linux-gnu/libpython3.11.so.1.0")


def test_every_module_of_ours_goes_in_but_no_tool_and_no_gpl_decoder():
    assert {"dixitdesk", "dixitdesk.cli", "dixitdesk.ui.sound.process"} <= set(contents.own_modules())
    unwanted = set(contents.unwanted_modules())
    assert {"pytest", "readline", "pillow_heif"} <= unwanted
    assert not unwanted & {"dixitdesk", "PIL", "PySide6", "shiboken6", "numpy", "xlsxwriter"}


def wheel_saying(folder, lines):
    (folder / "METADATA").write_text(f"Name: thing\n{lines}\n")
    return metadata.Distribution.at(folder)


@pytest.mark.parametrize(
    ("lines", "gpl"),
    [
        ("License-Expression: LGPL-3.0-only OR GPL-2.0-only", False),
        ("License: GNU Lesser General Public License", False),
        ("Classifier: License :: OSI Approved :: MIT License", False),
        ("License-Expression: AGPL-3.0-only", True),
        ("License-Expression: GPL-2.0-only AND (MIT OR Zlib)", True),
        ("License: GPLv2", True),
        ("Classifier: License :: OSI Approved :: GNU General Public License v3", True),
    ],
)
def test_the_gpl_is_told_from_the_lgpl(tmp_path, lines, gpl):
    assert licences.is_gpl(wheel_saying(tmp_path, lines)) == gpl


def test_no_dependency_is_under_the_gpl():
    assert "pillow" in contents.dependencies()
    assert [name for name in contents.dependencies() if licences.is_gpl(metadata.distribution(name))] == []


def test_each_owner_of_a_file_gets_its_licence_in_the_app(tmp_path):
    ours = CHECKOUT / "dixitdesk" / "people.py"
    entries = [("x", str(source), "PYMODULE") for source in (numpy.__file__, json.__file__, ours)]
    texts = {name: Path(source).read_text("utf-8") for name, source, _ in licences.gather(entries, tmp_path)}
    folder = licences.FOLDER_IN_APP
    assert set(texts) == {
        f"{folder}/{name}.txt" for name in ("DixitDesk", "Python", f"numpy {numpy.__version__}")
    }
    assert "NumPy Developers" in texts[f"{folder}/numpy {numpy.__version__}.txt"]


def test_a_gpl_wheel_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(metadata, "distribution", lambda _: wheel_saying(tmp_path, "License: GPLv3"))
    with pytest.raises(BuildError, match="thing is under the GPL"):
        licences.gather([("numpy", numpy.__file__, "PYMODULE")], tmp_path / "out")


@pytest.mark.parametrize(
    ("name", "reason"), [("libx265-1a2b.so.199", "under the GPL"), ("libstray.so", "is unknown")]
)
def test_a_gpl_or_unknown_library_stops_the_build(tmp_path, name, reason):
    with pytest.raises(BuildError, match=reason):
        licences.gather([(name, str(tmp_path / name), "BINARY")], tmp_path / "out")


def test_what_only_sound_needs_is_optional():
    headers = {
        "libQt6Gui.so.6": "NEEDED  libGL.so.1\nNEEDED  libQt6Core.so.6\n GLIBC_2.9\n GLIBC_2.34",
        "libQt6Multimedia.so.6": "NEEDED  libGL.so.1\nNEEDED  libpulse.so.0\n GLIBC_2.4",
    }
    assert linking.needs_from(headers, {"libQt6Core.so.6"}) == ({"libGL.so.1"}, {"libpulse.so.0"}, (2, 34))


@pytest.mark.parametrize("library", ["libreadline.so.8", "libQt6Quick.so.6"])
def test_a_link_to_a_gpl_or_pruned_library_stops_the_build(library):
    with pytest.raises(BuildError, match=library):
        linking.needs_from({"thing.so": f"NEEDED  {library}\n GLIBC_2.4"}, set())


@pytest.mark.skipif(not (shutil.which("cc") and sys.platform == "linux"), reason="needs Linux and a compiler")
def test_no_binary_is_left_searching_the_builders_folders(tmp_path):
    library = tmp_path / "_internal" / "libthing.so"
    library.parent.mkdir()
    compile_it = ["cc", "-shared", "-xc", "-", "-Wl,-rpath,/home/builder/python/lib", "-o", library]
    subprocess.run(compile_it, input=b"int lib(void) { return 7; }", check=True)
    linking.strip(tmp_path)
    assert b"PATH $ORIGIN " in b" ".join(subprocess.check_output(["objdump", "-p", library]).split())
    assert ctypes.CDLL(str(library)).lib() == 7


@linux_only
@pytest.mark.parametrize("original", [{}, {"LD_LIBRARY_PATH": "/mine"}])
def test_other_programs_get_the_users_own_variables(original):
    variables = {"LD_LIBRARY_PATH": "/app", "QT_PLUGIN_PATH": "/app/plugins"}
    variables |= {f"{name}_ORIG": value for name, value in original.items()}
    entry.restore(variables)
    assert variables == original | {"PYINSTALLER_RESET_ENVIRONMENT": "1"}


def test_the_frozen_app_knows_how_the_speaker_is_started():
    assert COMMAND[1:] == entry.SOUND_PROCESS


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    folder = tmp_path_factory.mktemp("work")
    icons.write_icons(folder)
    return folder


@pytest.mark.parametrize("name", ["icon-48.png", "icon.ico", "icon.icns"])
def test_the_icon_is_a_pink_rabbit_with_clear_corners(work, name):
    with Image.open(work / name) as file:
        icon = file.convert("RGBA").resize((100, 100))
    red, green, _, opacity = icon.getpixel((60, 66))
    assert (icon.getpixel((1, 1))[3], opacity) == (0, 255)
    assert red > 200 > green


@debian_only
def test_the_deb_holds_both_programs_and_our_file_types_whatever_the_umask(work, tmp_path):
    app, root = tmp_path / "DixitDesk", tmp_path / "root"
    umask = os.umask(0o077)
    try:
        app.mkdir()
        for program in ("dixitdesk", "dixitdesk-cli"):
            (app / program).write_text(f"#!/bin/sh\necho {program}\n")
        needs = linking.Needs({"libc.so.6", "libabsent.so.3"}, {"libpulse.so.0"}, (2, 34))
        package = debian.build(app, needs, work)
    finally:
        os.umask(umask)
    subprocess.run(["dpkg-deb", "--extract", package, root], check=True)
    control = subprocess.check_output(["dpkg-deb", "--field", package], text=True)
    assert f"Version: {__version__}\n" in control
    assert "\nDepends: libc6 (>= 2.34), libabsent3\n" in control
    assert "\nRecommends: fonts-dejavu-core, fonts-noto-color-emoji, libpulse0," in control
    assert all(path.lstat().st_mode & 0o004 for path in root.rglob("*"))
    for program in ("dixitdesk", "dixitdesk-cli"):
        assert subprocess.check_output(root / "usr/bin" / program, text=True) == f"{program}\n"

    share, desktop = root / "usr/share", configparser.ConfigParser(interpolation=None)
    about = ElementTree.parse(next(share.glob("metainfo/*.xml")))
    desktop.read_string((share / "applications" / about.findtext("launchable")).read_text("utf-8"))
    assert (share / f"icons/hicolor/256x256/apps/{desktop['Desktop Entry']['Icon']}.png").is_file()
    types = ElementTree.parse(share / "mime/packages/dixitdesk.xml").getroot()
    assert desktop["Desktop Entry"]["MimeType"] == "".join(f"{each.get('type')};" for each in types)
    patterns = [each.find("{*}glob").get("pattern") for each in types]
    assert patterns == [f"*.{deck_file.SUFFIX}", f"*{tournament_file.SUFFIX}"]


def test_windows_and_macos_are_told_of_our_file_types(tmp_path):
    extensions = [each.extension for each in FILE_TYPES]
    assert extensions == [deck_file.SUFFIX, tournament_file.SUFFIX[1:]]
    script = windows.installer_script(tmp_path / "DixitDesk", tmp_path / "icon.ico")
    assert all(f'Subkey: "Software\\Classes\\.{extension}"' in script for extension in extensions)
    declared = plistlib.loads(plistlib.dumps(macos.property_list()))["UTExportedTypeDeclarations"]
    assert [each["UTTypeTagSpecification"]["public.filename-extension"][0] for each in declared] == extensions
    resource = windows.write_version_file(tmp_path).read_text("utf-8")
    assert f"filevers=({__version__.replace('.', ', ')}, 0)" in resource
