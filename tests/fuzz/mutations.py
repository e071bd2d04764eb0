"""Random edits of a seed. Whole values are swapped too: edits of single bytes seldom leave JSON or TOML valid."""

import re

MARKS = [bytes([byte]) for byte in b"\0\t\n\r !\"#$%&'()*,-./:;<=>?@[\\]^`{|}~\x1b\x7f\x85\xff"]
MARKS += [
    mark.encode() for mark in ("\r\n", "\ufeff", "\u2028", "\xa0", "ß", "İ", "²", "显", "\\ud800", "~nobody-here")
]
VALUES = b'null true 0 -1 1.5 1e999 "" "x" "\\u0000" [] [1] [null] [[]] [{}] {} 2026-13-01 2026-12-01'.split()
# A lookahead, so that the values inside a list or an object are found too.
VALUE = re.compile(rb'(?<![\w"])(?=("[^"\n]*+"(?!:)|\[[^\[\]]*+\]|\{[^{}]*+\}|(?<=[:=] )[\w.]++))')


def mutated(data, random):
    for _ in range(random.choice((1, 1, 2, 4))):
        data = random.choice((_insert, _delete, _repeat, _swap_value, _swap_value, _move_line))(data, random)
    return data


def _span(data, random):
    start = random.randint(0, len(data))
    return start, start + random.choice((1, 1, 2, 5, 20))


def _insert(data, random):
    start, _ = _span(data, random)
    return data[:start] + random.choice(MARKS) + data[start:]


def _delete(data, random):
    start, stop = _span(data, random)
    return data[:start] + data[stop:] * (random.random() < 0.9)


def _repeat(data, random):
    start, stop = _span(data, random)
    return data[:start] + data[start:stop] * random.choice((2, 3, 40)) + data[stop:]


def _swap_value(data, random):
    if not (values := list(VALUE.finditer(data))):
        return _insert(data, random)
    start, stop = random.choice(values).span(1)
    return data[:start] + random.choice(VALUES) + data[stop:]


def _move_line(data, random):
    lines = data.split(b"\n")
    line = lines.pop(random.randrange(len(lines)))
    for _ in range(random.randint(0, 2)):
        lines.insert(random.randint(0, len(lines)), line)
    return b"\n".join(lines)
