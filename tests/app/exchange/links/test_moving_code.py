"""The frames of moving codes, and the reader of all codes."""

import base64
import hashlib
import random
import statistics
import zlib

import pytest

from companion.app.exchange.links.encoding import LONGEST_DATA, OPEN
from companion.app.exchange.links.erasure_code import PARTS
from companion.app.exchange.links.moving_code import FRAMES_A_SECOND, CodeReader, MovingCode
from companion.core.refusal import Refusal
from tests.support.import_export import journals
from tests.support.links import ADDRESS, data_of, link_of
from tests.support.nights import play_a_night


def noise(length, seed=0):
    """A link's data of about this length."""
    return data_of(random.Random(seed).randbytes(length * 3 // 4 - 20))


def read_all(frames):
    reader = CodeReader()
    return next(filter(None, map(reader.read, frames)), None)


def refusal_of(frames):
    with pytest.raises(Refusal) as raised:
        read_all(frames)
    return raised.value.code, raised.value.reason


def only_frame(packed):
    """By the format's description alone."""
    checksum = hashlib.sha256(packed).hexdigest()[:16].upper()
    return f"TABLESIDE1/{checksum}/1/0/{base64.b32encode(packed).decode().rstrip('=')}"


@pytest.mark.parametrize("length", [100, 1004, 5000, LONGEST_DATA])
def test_any_frames_will_do_as_long_as_there_are_enough(length):
    data, rng = noise(length), random.Random(length)
    code = MovingCode(data)
    for _ in range(3):
        frames = [code.frame(each) for each in rng.sample(range(PARTS), code.needed)]
        assert read_all(frames) == data
        assert read_all(frames[1:] * 2) is None
    # What a QR code of version 15 holds in its alphanumeric mode.
    assert len(code.frame(PARTS - 1)) <= 758


async def test_losing_a_fifth_of_the_frames_costs_a_night_little(library):
    await play_a_night(library)
    link = await link_of(library, *(each.id for each in await journals(library)))
    data, rng = link.partition(OPEN)[2], random.Random(25)
    code = MovingCode(data)

    def frames_shown(lost):
        reader, start = CodeReader(), rng.randrange(PARTS)
        for shown in range(1, PARTS):
            if rng.random() >= lost and (read := reader.read(code.frame(start + shown))):
                assert read == data
                return shown
        return PARTS

    assert {frames_shown(0) for _ in range(20)} == {code.needed}
    median = statistics.median(frames_shown(0.2) for _ in range(201))
    print(f"{len(data)} characters, {code.needed} frames, {median}: {median / FRAMES_A_SECOND} s")
    assert 1 < code.needed <= median <= 1.6 * code.needed


def test_frames_of_two_transfers_are_kept_apart():
    one, other = MovingCode(noise(3000, 1)), MovingCode(noise(3000, 2))
    reader = CodeReader()
    for number in range(one.needed - 1):
        assert (reader.read(one.frame(number)), reader.read(other.frame(number + 9))) == (
            None,
            None,
        )
    assert (reader.transfers, reader.progress) == (2, (one.needed - 1, one.needed))
    assert reader.read(one.frame(200)) == noise(3000, 1)


@pytest.mark.parametrize("address", [ADDRESS, "http://127.0.0.1:8000/", ""])
def test_a_still_code_is_read_whatever_its_address(address):
    assert read_all([address + OPEN + noise(300)]) == noise(300)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("WIFI:S:library;;", ("bad-link", "other-code")),
        ("", ("bad-link", "other-code")),
        ("http://192.168.1.2:8551/?key=abc", ("bad-link", "table")),
        ("TABLESIDE2/anything", ("newer-version", "link")),
        ("TABLESIDE1/0123456789ABCDEF/65/0/AAAA", ("too-large", "code")),
        (only_frame(zlib.compress(b"A" * (LONGEST_DATA + 1))), ("too-large", "code")),
        ("TABLESIDE1/0123456789ABCDEF/2/256/AAAA", ("bad-link", "damaged-code")),
        ("TABLESIDE1/0123456789ABCDEF/1/0/AAAA", ("bad-link", "damaged-code")),
        (only_frame(b"not deflated"), ("bad-link", "damaged-code")),
        (only_frame(zlib.compress("千恵".encode())), ("bad-link", "damaged-code")),
    ],
)
def test_what_is_refused(text, refusal):
    assert refusal_of([text]) == refusal


def test_changed_frames_give_the_data_or_a_refusal_and_the_reader_recovers():
    data, rng = noise(2000), random.Random(7)
    code, refused = MovingCode(data), 0
    for _ in range(600):
        reader, results = CodeReader(), []
        frames = [code.frame(each) for each in rng.sample(range(PARTS), 3 * code.needed)]
        for number in rng.sample(range(code.needed), rng.randint(1, 2)):
            frame = frames[number]
            # The heading is short, and has the most to get wrong.
            at = rng.randrange(rng.choice([36, len(frame)]))
            new = "".join(rng.choices("AZ27019/F=a٣\0 ", k=rng.choice([0, 1, 1, 1, 8])))
            frames[number] = frame[:at] + new + frame[at + rng.choice([0, 1, 1, 8, 999]) :]
        for frame in frames:
            try:
                results.append(reader.read(frame))
            except Refusal:
                refused += 1
        assert set(results) == {None, data}
    assert refused > 300
