"""Which model it is, where it comes from, and the size and checksum of each of its files."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

MODEL = "google/siglip2-base-patch16-224"
_REVISION = "75de2d55ec2d0b4efc50b3e9ad70dba96a7b2fa2"
WEIGHTS, TOKENIZER = "model.safetensors", "tokenizer.model"


class ModelFile(NamedTuple):
    """A file of the model, as it must be."""

    name: str
    size: int
    sha256: str

    @property
    def url(self) -> str:
        return f"{_endpoint()}/{MODEL}/resolve/{_REVISION}/{self.name}"

    def is_in(self, folder: Path) -> bool:
        """Its size is enough, since it gets its name only once its checksum is right."""
        with suppress(OSError):
            return (folder / self.name).stat().st_size == self.size
        return False

    def partial_in(self, folder: Path) -> Path:
        return folder / f"{self.name}.part"


FILES = [
    ModelFile(TOKENIZER, 4_241_003, "61a7b147390c64585d6c3543dd6fc636906c9af3865a5548f27f31aee1d4c8e2"),
    ModelFile(WEIGHTS, 1_500_800_904, "612923381c76ec5a9bed335d1c48827e3f2e506ac31b044b63b2031fadee6a0b"),
]


def is_installed(folder: Path) -> bool:
    return all(file.is_in(folder) for file in FILES)


def total_bytes() -> int:
    return sum(file.size for file in FILES)


def bytes_in(folder: Path) -> int:
    """How much of the model is there, with what an interrupted download left."""
    found = 0
    for file in FILES:
        with suppress(OSError):
            found += file.size if file.is_in(folder) else file.partial_in(folder).stat().st_size
    return found


def download_host() -> str:
    return _endpoint().rpartition("//")[2].rpartition("@")[2]


def _endpoint() -> str:
    """Hugging Face's own tools take a mirror from this variable too."""
    return (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
