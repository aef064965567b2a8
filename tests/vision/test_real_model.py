"""Checks the real picture model against the reference implementation. See docs/picture-model.md."""

import os
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from dixitdesk.bots.dixit import picture_fit
from dixitdesk.bots.dixit.picture_bank import FOLDER, listed_picture_clues
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.vision.siglip import Siglip

MODEL = os.environ.get("DIXITDESK_TEST_MODEL")
TEXTS = ["A shy guest", "L’été  à Liège !", "Één ijsje 🍦", "word " * 100]


@pytest.mark.skipif(not MODEL, reason="DIXITDESK_TEST_MODEL names no folder with the real model")
def test_it_agrees_with_transformers_and_with_the_shipped_vectors():
    import torch
    from transformers import AutoModel, AutoProcessor

    ours = Siglip(Path(MODEL))
    with Image.open(built_in_deck().cards["piano-waterfall"].file) as opened:
        picture = opened.convert("RGB")
    inputs = AutoProcessor.from_pretrained(MODEL)(
        text=[text.lower() for text in TEXTS],
        images=picture,
        padding="max_length",
        max_length=64,
        truncation=True,
        return_tensors="pt",
    )
    with torch.inference_mode():
        theirs = AutoModel.from_pretrained(MODEL)(**inputs)
    seen = ours.picture_vector(picture)
    np.testing.assert_allclose(seen, theirs.image_embeds[0], atol=1e-4)
    np.testing.assert_allclose([ours.text_vector(text) for text in TEXTS], theirs.text_embeds, atol=1e-4)
    last = np.load(FOLDER / "vectors.npz")["clues"][-1]
    np.testing.assert_allclose(ours.text_vector(listed_picture_clues("en")[-1]), last, atol=1e-3)
    assert "un piano" in picture_fit.subjects_of(seen, "fr")
