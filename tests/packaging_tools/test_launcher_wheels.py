"""`pins` and `wheels` with the real pip, whose only index is a folder of empty wheels."""

import os
import zipfile

import pytest

from launcher import download_wheels, pins, wheels


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    (tmp_path / "index").mkdir()
    for name, version, tag in [
        ("pure", 1, "py3-none-any"),
        ("fast", 1, "cp314-cp314-win_amd64"),
        ("fast", 2, "cp315-cp315-win_amd64"),
        ("fast", 3, "cp315-cp315-win_amd64"),
        ("editables", 1, "py3-none-any"),
    ]:
        with zipfile.ZipFile(tmp_path / "index" / f"{name}-{version}-{tag}.whl", "w") as wheel:
            about = f"{name}-{version}.dist-info"
            wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
            wheel.writestr(f"{about}/WHEEL", f"Wheel-Version: 1.0\nTag: {tag}\n")
    (tmp_path / "packaging").mkdir()
    (tmp_path / "pyproject.toml").write_text('build-system.requires = []\nproject.dependencies = ["fast"]')
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", (tmp_path / "index").as_uri())
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path


def pin(checkout, *lines):
    (checkout / "packaging" / "constraints.txt").write_text("\n".join(lines))


def test_every_pin_without_a_wheel_is_listed(checkout, capsys):
    pin(checkout, "fast==1", "pure==1", "Long_Gone==1")
    assert pins.main(["windows", "3.15"], checkout) == 1
    assert set(capsys.readouterr().err.partition("These pins have no wheel:\n")[2].splitlines()) == {
        "  fast==1: windows, Python 3.15",
        "  Long_Gone==1: windows, Python 3.15",
    }


def test_each_python_gets_its_own_pins(checkout, capsys, monkeypatch):
    monkeypatch.setattr(download_wheels, "SOMETIMES_NEEDED", ())
    pin(checkout, 'fast==1; python_version < "3.15"', 'fast==2; python_version == "3.15"')
    assert pins.main(["windows", "3.15"], checkout) == 0
    assert "Every pin has a wheel." in capsys.readouterr().err
    assert download_wheels.main(["windows", "3.15"], checkout) == 0
    fetched = wheels.folder_for("windows", checkout).glob("fast*")
    assert [wheel.name for wheel in fetched] == ["fast-2-cp315-cp315-win_amd64.whl"]


def test_all_systems_and_pythons_are_checked_unless_one_is_named():
    checked = {(system, python) for system, pythons in wheels.targets_to_check([]) for python in pythons}
    assert {("linux", "3.11"), ("windows", "3.15"), ("macos-intel", "3.13")} <= checked
