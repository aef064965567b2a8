"""Downloading the picture model, taking it from a folder, and removing it."""

import shutil
from types import SimpleNamespace

import pytest

from dixitdesk.cli import main
from dixitdesk.engine.errors import Refusal
from dixitdesk.storage.progress import Cancelled
from dixitdesk.vision.installing import install
from dixitdesk.vision.model_files import MODEL, TOKENIZER, WEIGHTS, bytes_in, is_installed
from tests.support.picture_model import write_model


def refusal_of(folders, source=None):
    with pytest.raises(Refusal) as refused:
        install(folders.picture_model, source, lambda *_: None)
    assert not is_installed(folders.picture_model)
    return refused.value.code


def installed(folders):
    return {path.name: path.read_bytes() for path in folders.picture_model.iterdir()}


def test_it_is_downloaded_once_and_removed(hub, folders, cli, capsys):
    assert main(["vision", "install"]) == 0
    assert capsys.readouterr().err.splitlines()[-1] == "3 / 3 MB"
    assert cli("vision", "install") == [{"model": MODEL}]
    assert (installed(folders), hub.asked) == (hub.contents, [(TOKENIZER, 0), (WEIGHTS, 0)])
    assert cli("vision", "remove") + cli("vision", "remove") == [{"freed": 2_500_005}, {"freed": 0}]


@pytest.mark.parametrize(("resumes", "start"), [(True, 1_200_000), (False, 0)])
def test_a_broken_download_carries_on(hub, folders, cli, resumes, start):
    hub.breaks_at = 1_200_000
    assert refusal_of(folders) == "download-failed"
    hub.breaks_at, hub.resumes = None, resumes
    cli("vision", "install")
    assert (installed(folders), hub.asked[-1]) == (hub.contents, (WEIGHTS, start))


def test_a_cancelled_download_is_kept(hub, folders, cli):
    def cancel(done, _):
        if done > 1:
            raise Cancelled

    with pytest.raises(Cancelled):
        install(folders.picture_model, None, cancel)
    assert bytes_in(folders.picture_model) > 1_000_000 and not is_installed(folders.picture_model)
    cli("vision", "install")
    assert installed(folders) == hub.contents


def test_a_wrong_checksum_keeps_nothing(hub, folders):
    hub.contents[WEIGHTS] = hub.contents[WEIGHTS][::-1]
    assert (refusal_of(folders), list(installed(folders))) == ("download-damaged", [TOKENIZER])


def test_a_login_page_or_an_error_costs_nothing_of_what_came_before(hub, folders):
    hub.breaks_at = 1_200_000
    refusal_of(folders)
    hub.contents[WEIGHTS], hub.resumes = b"<h1>Log in to our Wi-Fi</h1>", False
    assert refusal_of(folders) == "download-damaged"
    del hub.contents[WEIGHTS]
    assert (refusal_of(folders), bytes_in(folders.picture_model)) == ("download-failed", 1_200_005)


def test_it_does_not_fill_the_disk(hub, folders, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=3_000_000))
    assert (refusal_of(folders), hub.asked) == ("no-room-for-model", [])


def test_it_is_taken_from_a_folder_without_the_network(hub, folders, cli, tmp_path):
    assert refusal_of(folders, tmp_path / "clé USB") == "no-such-file"
    assert refusal_of(folders, tmp_path) == "model-not-in-folder"
    source = write_model(tmp_path / "clé USB", hub.contents)
    for wrong in (b"short", hub.contents[WEIGHTS][::-1]):
        (source / WEIGHTS).write_bytes(wrong)
        assert refusal_of(folders, source) == "wrong-model-file"
    (source / WEIGHTS).write_bytes(hub.contents[WEIGHTS])
    cli("vision", "install", source)
    assert (installed(folders), hub.asked) == (hub.contents, [])
