"""Writing a file whole or not at all, and never over another unless asked."""

from contextlib import ExitStack, suppress
from pathlib import Path
from uuid import uuid4


def write_whole(path: Path, content: bytes, replace: bool = False) -> None:
    """Raises FileExistsError if the name is taken, or another OSError, naming `path`."""
    draft = path.with_name(f".{uuid4().hex}.part")
    try:
        with ExitStack() as undo:
            undo.callback(_discard, draft)
            draft.write_bytes(content)
            if not replace:
                path.touch(exist_ok=False)  # claims the name, in one step that cannot be raced
                undo.callback(_discard, path)
            draft.replace(path)
            undo.pop_all()
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
