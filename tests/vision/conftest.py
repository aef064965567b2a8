import pytest

from dixitdesk.vision import model_files
from tests.support.picture_model import model_hub, pinned, tiny_model, write_model


@pytest.fixture
def pin():
    """Makes other files count as the model."""
    real = list(model_files.FILES)

    def pin(contents):
        model_files.FILES[:] = pinned(contents)
        return contents

    yield pin
    model_files.FILES[:] = real


@pytest.fixture
def hub(pin, monkeypatch):
    contents = {model_files.TOKENIZER: b"words", model_files.WEIGHTS: bytes(range(250)) * 10_000}
    with model_hub(pin(contents)) as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield hub


@pytest.fixture
def model(pin, folders):
    return write_model(folders.picture_model, pin(tiny_model()))
