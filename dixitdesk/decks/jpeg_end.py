"""Tells a JPEG that lacks only its end marker from one that is cut short."""

import io
import re
import zlib

from PIL import Image

END_OF_JPEG = b"\xff\xd9"
# The marker, the length, one to four colours with their tables, and which part of them follows.
_SCAN_HEADER = re.compile(rb"\xff\xda\0(\x08\x01.{5}|\x0a\x02.{7}|\x0c\x03.{9}|\x0e\x04.{11})", re.DOTALL)
# Stray data, with every restart marker, so that a decoder that expects one reads on.
_NOISE = b"".join(bytes(range(255)) + bytes([0xFF, 0xD0 + number]) for number in range(8))


def with_end_marker(data: bytes) -> bytes | None:
    """The whole JPEG, or None if part of its picture is missing.

    Given the marker, libjpeg makes up whatever is missing without a word. But a whole picture stays the same
    whatever comes before the marker, and one that is cut does not.
    """
    data = data.removesuffix(END_OF_JPEG[:1])
    if _has_every_scan(data) and _checksum(data + END_OF_JPEG) == _checksum(data + _NOISE + END_OF_JPEG):
        return data + END_OF_JPEG
    return None


def _has_every_scan(data: bytes) -> bool:
    """Whether each colour's 64 coefficients get their last bit. A progressive JPEG sends them in parts."""
    finished: dict[int, set[int]] = {}
    for scan in _SCAN_HEADER.finditer(data):
        *colours, first, last, bits = scan[0][5:]
        previous_bit, lowest_bit = divmod(bits, 16)
        for colour in colours[::2]:
            if first == previous_bit == 0:  # Its first scan: any earlier one was a thumbnail's.
                finished[colour] = set()
            if lowest_bit == 0:
                finished[colour].update(range(first, last + 1))
    return all(len(coefficients) == 64 for coefficients in finished.values())


def _checksum(data: bytes) -> int:
    with Image.open(io.BytesIO(data), formats=["JPEG"]) as image:
        return zlib.crc32(image.tobytes())
