"""A site as one zip, with `index.html` at its root, as static hosts take it."""

import io
import zipfile
from collections.abc import Generator, Mapping

_PACKED_ALREADY = (".bin", ".png", ".jpeg", ".webp", ".whl", ".woff2", ".zip")
_BYTES_A_REPORT = 1_000_000
_UNIX = 3
_EFFORT = 4
"""The default of 6 takes over twice as long, to make the zip a hundredth smaller."""


def zip_site(files: Mapping[str, bytes]) -> Generator[int, None, bytes]:
    """Yields the percentage done now and then. The same files always give the same zip."""
    total, done, reported = sum(map(len, files.values())), 0, 0
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, data in sorted(files.items()):
            entry = zipfile.ZipInfo(path)
            entry.create_system = _UNIX
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            method = zipfile.ZIP_STORED if path.endswith(_PACKED_ALREADY) else zipfile.ZIP_DEFLATED
            archive.writestr(entry, data, method, _EFFORT)
            done += len(data)
            if done - reported >= _BYTES_A_REPORT:
                reported = done
                yield 100 * done // total
    return buffer.getvalue()
