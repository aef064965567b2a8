"""Embeds the prepared clues and subjects with the picture model, which would take a player over a minute.

Run it after changing resources/vision/*.tsv or the themes: python -m generators.picture_bank MODEL_FOLDER
"""

import sys
from pathlib import Path

import numpy as np

from dixitdesk.bots.dixit.picture_bank import FOLDER, listed_picture_clues, listed_subjects
from dixitdesk.vision.siglip import Siglip


def main(folder: Path) -> None:
    """The English wording stands for all three, so that a picture gets the same clues in each language."""
    model = Siglip(folder)
    clues = [model.text_vector(clue) for clue in listed_picture_clues("en")]
    subjects = [model.text_vector(f"this is a picture of {each}.") for each in listed_subjects("en")]
    np.savez(
        FOLDER / "vectors.npz", clues=np.array(clues, np.float16), subjects=np.array(subjects, np.float16)
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
