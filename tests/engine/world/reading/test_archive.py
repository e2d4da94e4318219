import io
import struct
import zipfile

import pytest

from archives import read_archive
from lanternfall.world import limits
from lanternfall.world.reading.archive import write_archive
from lanternfall.world.reading.loading import WorldError

FILES = {"world.yaml": b"title: T\nlocations: A", "assets/café.svg": b"<svg/>"}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def patched(data, offset, form, value):
    """The archive with one field of its last directory entry changed."""
    changed = bytearray(data)
    struct.pack_into(form, changed, data.rindex(b"PK\x01\x02") + offset, value)
    return bytes(changed)


def test_an_archive_reads_back_and_does_not_depend_on_order_or_time():
    data = write_archive(FILES)
    assert read_archive(data) == FILES
    assert write_archive(dict(reversed(FILES.items()))) == data
    assert {entry.date_time for entry in zipfile.ZipFile(io.BytesIO(data)).infolist()} == {
        (1980, 1, 1, 0, 0, 0)
    }


@pytest.mark.parametrize("folder", ["", "./", "My World/", "Desktop/My World/", "My World\\"])
@pytest.mark.fault(kind="untidy-files")
def test_a_wrapping_folder_and_clutter_are_left_out(folder):
    clutter = {
        "__MACOSX/x/._world.yaml": b"",
        "__MACOSX/world.yaml": b"",
        folder + ".DS_Store": b"",
        "empty/": b"",
    }
    assert read_archive(zipped({folder + name: data for name, data in FILES.items()} | clutter)) == FILES


def test_a_utf8_name_that_is_not_marked_as_one_is_still_read():
    assert (
        read_archive(patched(zipped(FILES), 8, "<H", 0).replace(b"\x14\x00\x00\x08", b"\x14\x00\x00\x00"))
        == FILES
    )


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"", "empty"),
        (lambda: b"title: T", "not a .world"),
        (lambda: zipped(FILES)[:-30], "cut short"),
        (lambda: patched(zipped(FILES), 16, "<I", 1), "damaged"),
        (lambda: patched(zipped(FILES), 8, "<H", 0x801), "password"),
        (lambda: patched(zipped(FILES), 10, "<H", 14), "compression"),
        (lambda: patched(zipped(FILES), 24, "<I", limits.ARCHIVE_BYTES), "500 MB"),
        (lambda: patched(zipped({"bomb": bytes(5_000_000)}), 24, "<I", 10), "damaged"),
        (lambda: zipped({str(number): b"" for number in range(10_001)}, zipfile.ZIP_STORED), "10,000 files"),
        (lambda: zipped({**FILES, "../evil": b""}), "outside"),
        (lambda: zipped({**FILES, "/evil": b""}), "outside"),
        (lambda: zipped({**FILES, "a\\..\\..\\evil": b""}), "outside"),
        (lambda: zipped({**FILES, "./world.yaml": b""}), "two files"),
        (lambda: zipped({"a/world.yaml": b"", "b/world.json": b""}), "more than one world"),
    ],
)
def test_a_bad_archive_is_refused_with_its_cause(make, words):
    with pytest.raises(WorldError, match=words):
        read_archive(make())


def test_a_path_that_leads_outside_is_never_written():
    with pytest.raises(WorldError, match="not a path inside"):
        write_archive({"../world.yaml": b""})
