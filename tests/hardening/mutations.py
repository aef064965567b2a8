"""Seeded ways to spoil good input: its values, its bytes, or the members of its ZIP."""

import io
import json
import re
import zipfile
from copy import deepcopy

# JSON that no value of Python's would be written as.
_RAW = (
    *("[" * depth + "]" * depth for depth in (20, 200, 900, 5000)),
    '{"a":' * 400 + "1" + "}" * 400,
    *("9" * 5000, "1e999", "-1e999", "NaN", "Infinity", "-0.0", "1e308", '{"a": 1, "a": 2}'),
)
NUMBERS = (0, 1, -1, 2, 3, 7, 13, 999, 1001, 2**31, -(2**31) - 1, 2**63, 2**64, 10**30, 10**400, 0.5, 2.0)
TEXTS = (
    *("", " ", "\0", "a\0b", "\ud800", "a\udfffb", "\u202e", "\u200b", "🐇", "²", "١٢", "\n", "x" * 3000),
    *("{0}", "{path}", "%n", "<b>", "../outside", "/outside", "..\\outside", "C:\\outside", "own-../x"),
    *("0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "2026-03-14T09:00:00", "null", "nan"),
)
_OTHERS = (None, True, False, [], {}, [[]], [None], {"": {}}, {"\ud800": 1})
_BYTES = (
    *(b"\0", b"\xff\xfe", b"\xef\xbb\xbf", b"\xed\xa0\x80", b"\xff" * 4, b"\r", b"\n", b"\t", b"\x1a"),
    *(b'"', b",", b";", b"-", b"=", b"<", b"&#0;", b"_xD800_", b"\\ud800", b"\\u0000", "²".encode()),
    *(b"[" * 2000, b"{a=" * 2000, b"a." * 2000, b"<a>" * 2000, b"9" * 5000, b"x" * 140_000),
)


def _places(tree):
    """Each value, as what holds it and its key there."""
    for key in list(tree) if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ():
        yield tree, key
        yield from _places(tree[key])


def _kinds_of_place(tree, path="", found=None):
    """Grouped by field, so that the one `target` is spoilt as often as the many cards are."""
    found = {} if found is None else found
    if isinstance(tree, dict | list):
        kind = tree.get("kind", "") if isinstance(tree, dict) else ""
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            name = f"{path}/{kind}.{key if isinstance(tree, dict) else ''}"
            found.setdefault(name, []).append((tree, key))
            _kinds_of_place(tree[key], name, found)
    return found


def _spoil_a_value(root, random):
    alike = random.choice(list(_kinds_of_place(root).values()))
    active_player, key = random.choice(alike)
    value, chance = active_player[key], random.random()
    if chance < 0.1 and active_player is not root:
        del active_player[key]
    elif chance < 0.2 and isinstance(active_player, list) and active_player is not root:
        active_player.insert(random.randint(0, len(active_player)), deepcopy(value))
    elif chance < 0.2 and isinstance(active_player, dict):
        active_player[random.choice(TEXTS)] = active_player.pop(key)
    elif chance < 0.4:
        other, its_key = random.choice(alike if chance < 0.35 else list(_places(root)))
        active_player[key] = deepcopy(other[its_key])
    elif chance < 0.75 and isinstance(value, int):
        active_player[key] = random.choice((*NUMBERS, value + 1, value - 1, not value))
    elif chance < 0.75 and isinstance(value, str):
        active_player[key] = random.choice(TEXTS)
    elif chance < 0.82:
        active_player[key] = f"@raw{random.randrange(len(_RAW))}@"
    else:
        active_player[key] = deepcopy(random.choice(random.choice((NUMBERS, TEXTS, _OTHERS, _OTHERS))))


def spoilt_values(text, random):
    """JSON still, or nearly, with one or two values changed."""
    if random.random() < 0.08 and (words := re.findall(r'"[\w-]+"', text)):
        # Everywhere at once, so that an odd id gets past the checks that compare it with itself.
        return text.replace(random.choice(words), json.dumps(random.choice(TEXTS)))
    root = [json.loads(text)]
    for _ in range(random.choice((1, 1, 2))):
        _spoil_a_value(root, random)
    return re.sub(r'"@raw(\d+)@"', lambda raw: _RAW[int(raw[1])], json.dumps(root[0]))


def spoilt_bytes(data, random):
    for _ in range(random.choice((1, 1, 2, 5))):
        start, chance = random.randint(0, len(data)), random.random()
        end = start + random.choice((0, 1, 1, 2, 4, 30))
        if chance < 0.08:
            data = data[:start]
        elif chance < 0.2:
            data = data[:end] + data[start:]
        elif chance < 0.45 and (numbers := list(re.finditer(rb"\d+", data))):
            start, end = random.choice(numbers).span()
            data = data[:start] + str(random.choice(NUMBERS)).encode() + data[end:]
        elif chance < 0.7:
            data = data[:start] + random.choice(_BYTES) + data[end:]
        else:
            data = data[:start] + random.randbytes(end - start) + data[end:]
    return data


def spoilt_json(data, random):
    if random.random() < 0.15:
        return spoilt_bytes(data, random)
    return spoilt_values(data.decode(), random).encode()


def zipped(members, compression=zipfile.ZIP_STORED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression)
    return file.getvalue()


def spoilt_zip(data, random):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    name, chance = random.choice(list(members)), random.random()
    compression = random.choice(
        (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
    )
    if chance < 0.2:
        return spoilt_bytes(zipped(members, compression), random)
    if chance < 0.45:
        # One field of a header, which leaves everything else in its place.
        whole = bytearray(zipped(members, compression))
        header = random.choice(list(re.finditer(rb"PK(\x01\x02|\x03\x04|\x05\x06)", whole))).start()
        whole[min(header + random.randint(4, 50), len(whole) - 1)] = random.choice((0, 1, 8, 99, 128, 255))
        return bytes(whole)
    if chance < 0.55:
        members[random.choice(TEXTS).encode(errors="replace").decode()] = members.pop(name)
    else:
        members[name] = (spoilt_json if name.endswith(".json") else spoilt_bytes)(members[name], random)
    return zipped(members, compression)
