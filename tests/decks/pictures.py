"""Small pictures whose top left quarter is red and whose rest is blue, to tell which way is up."""

import io

from PIL import Image

RED, BLUE = (255, 0, 0), (0, 0, 255)


def flag(size=(64, 96)):
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    return image


def encoded(image, kind="PNG", **options):
    output = io.BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


def folder_of(path, count, first=0):
    path.mkdir(parents=True, exist_ok=True)
    for number in range(first, first + count):
        flag((40 + number, 60)).save(path / f"picture {number}.png")
    return path


def corners(image):
    """The colours of the four quarters, in reading order."""
    return [image.getpixel((image.width * x // 4, image.height * y // 4)) for y in (1, 3) for x in (1, 3)]


def near(colours, expected, tolerance=12):
    return all(
        abs(a - b) <= tolerance
        for pair in zip(colours, expected, strict=True)
        for a, b in zip(*pair, strict=True)
    )
