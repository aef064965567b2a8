"""Installs the picture model from the internet or a folder, and removes it.

This is the only code of the app that uses the internet.
"""

import hashlib
import os
import shutil
import ssl
from collections.abc import Callable, Generator
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.request import Request, urlopen

import truststore

from dixitdesk import __version__
from dixitdesk.engine.errors import Refusal
from dixitdesk.storage.errors import StorageError, reading, writing
from dixitdesk.storage.progress import OnProgress
from dixitdesk.vision.model_files import FILES, MODEL, ModelFile, bytes_in, download_host, total_bytes
from dixitdesk.vision.refusals import VisionCode

_MEGABYTE = 1_000_000
# Left free, so that games can still be saved.
_SPARE_BYTES = 100 * _MEGABYTE
_TIMEOUT_SECONDS = 20
# Small enough that Cancel answers soon on a slow line.
_DOWNLOAD_STEP = 250_000
# Pieces of a file, each with its offset.
_Chunks = Generator[tuple[int, bytes], None, None]


def install(folder: Path, source: Path | None, on_progress: OnProgress) -> None:
    """Without a `source` folder it downloads, from where an earlier try stopped. Progress is in megabytes."""
    if source is not None:
        _check_source(source)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        lacking = total_bytes() - bytes_in(folder)
        if lacking and (short := lacking + _SPARE_BYTES - shutil.disk_usage(folder).free) > 0:
            raise StorageError(VisionCode.NO_ROOM_FOR_MODEL, folder, megabytes=_megabytes(short))

    def report() -> None:
        on_progress(_megabytes(bytes_in(folder)), _megabytes(total_bytes()))

    for file in FILES:
        if not file.is_in(folder):
            report()
            _fetch(file, folder, source, report)


def remove(folder: Path) -> int:
    """Gives the number of bytes freed."""
    with writing(folder):
        if not folder.exists():
            return 0
        freed = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
        shutil.rmtree(folder)
    return freed


def _fetch(file: ModelFile, folder: Path, source: Path | None, report: Callable[[], None]) -> None:
    partial = file.partial_in(folder)
    with writing(partial):
        partial.touch()
        with partial.open("r+b") as target:
            start = partial.stat().st_size
            with closing(_copy(source / file.name) if source else _download(file, start)) as chunks:
                for offset, chunk in chunks:
                    target.seek(offset)
                    target.write(chunk)
                    report()
            target.truncate(file.size)
            target.seek(0)
            digest = hashlib.sha256()
            while chunk := target.read(_MEGABYTE):
                digest.update(chunk)
                report()
            os.fsync(target.fileno())
        if digest.hexdigest() != file.sha256:
            partial.unlink()
            if source:
                raise StorageError(VisionCode.WRONG_MODEL_FILE, source / file.name, model=MODEL)
            raise Refusal(VisionCode.DOWNLOAD_DAMAGED, host=download_host())
        partial.replace(folder / file.name)


def _check_source(source: Path) -> None:
    with reading(source):
        source.stat()
        for file in FILES:
            if not (source / file.name).is_file():
                raise StorageError(VisionCode.MODEL_NOT_IN_FOLDER, source, name=file.name, model=MODEL)
            if not file.is_in(source):
                raise StorageError(VisionCode.WRONG_MODEL_FILE, source / file.name, model=MODEL)


def _copy(path: Path) -> _Chunks:
    with reading(path), path.open("rb") as file:
        while chunk := file.read(_MEGABYTE):
            yield file.tell() - len(chunk), chunk


def _download(file: ModelFile, offset: int) -> _Chunks:
    if offset >= file.size:
        return
    headers = {"Range": f"bytes={offset}-", "User-Agent": f"DixitDesk/{__version__}"}
    # A packaged app has no certificates of its own, so it asks the system.
    tls = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        request = Request(file.url, headers=headers)
        with urlopen(request, timeout=_TIMEOUT_SECONDS, context=tls) as response:
            if response.status != HTTPStatus.PARTIAL_CONTENT:
                offset = 0
            # Such as the page on which a hotel's Wi-Fi asks to log in. What came before it is kept.
            if response.length not in (None, file.size - offset):
                raise Refusal(VisionCode.DOWNLOAD_DAMAGED, host=download_host())
            while offset < file.size:
                if not (chunk := response.read(min(_DOWNLOAD_STEP, file.size - offset))):
                    raise ConnectionError(f"{_megabytes(offset)} / {_megabytes(file.size)} MB")
                yield offset, chunk
                offset += len(chunk)
    except (OSError, HTTPException, ValueError) as error:
        detail = getattr(error, "reason", error)
        raise Refusal(VisionCode.DOWNLOAD_FAILED, host=download_host(), detail=str(detail)) from error


def _megabytes(size: int) -> int:
    return -(-size // _MEGABYTE)
