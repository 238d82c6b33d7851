"""Between a command's bytes and text, reversibly, so that what is kept is shown as it came in any encoding."""

_ERRORS = "surrogateescape"


def decode(data: bytes | bytearray) -> str:
    return data.decode("utf-8", _ERRORS)


def encode(text: str) -> bytes:
    return text.encode("utf-8", _ERRORS)
