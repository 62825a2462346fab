"""What each .exe in the Windows zip runs. Here is only what needs Windows itself."""

import ctypes
import os
import signal
import subprocess
import sys
import traceback
from pathlib import Path

HOME = Path(sys.prefix).parent

_WARNING_ICON, _TO_FOREGROUND, _TOPMOST = 0x30, 0x10000, 0x40000
_NO_CRASH_DIALOG = 0x2
_ALREADY_EXISTS = 183

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)


def exhibit() -> int:
    return _launch(kiosk=False)


def kiosk() -> int:
    # A second kiosk, from one click too many, would hide behind the first and outlive F12.
    _kernel.CreateMutexW(None, False, "Mazegame kiosk")
    if ctypes.get_last_error() == _ALREADY_EXISTS:
        return 0
    return _launch(kiosk=True)


def command() -> int:
    from mazegame.cli import main

    return main()


def prompt() -> int:
    """A command prompt that knows `mazegame`, in the folder of whatever was dropped."""
    place = Path(sys.argv[1]).absolute() if sys.argv[1:] else HOME
    os.environ["PATH"] = f"{HOME / 'bin'};{os.environ.get('PATH', '')}"
    os.environ["NODEFAULTCURRENTDIRECTORYINEXEPATH"] = "1"  # or it would find Mazegame.exe first
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is meant for the command that runs
    # Only pushd can enter a network folder. In a quoted variable, its name stays text.
    os.environ["MAZEGAME_FOLDER"] = str(place if place.is_dir() else place.parent)
    greeting = 'pushd "%MAZEGAME_FOLDER%" & mazegame --help'
    return subprocess.call(f'"{os.environ["COMSPEC"]}" /v:off /k {greeting}')


def _launch(kiosk: bool) -> int:
    _kernel.SetErrorMode(_NO_CRASH_DIALOG)  # inherited by the app, whose end it would hold up
    try:
        from mazegame.cli.launcher import launch

        return launch(sys.argv[1:], HOME, _show, kiosk)
    except Exception:  # a file is missing or blocked, and there is no console to say so
        _show(traceback.format_exc(limit=-2))
        return 1


def _show(text: str) -> None:
    style = _WARNING_ICON | _TO_FOREGROUND | _TOPMOST
    ctypes.WinDLL("user32").MessageBoxW(None, text.replace("\0", " "), "Mazegame", style)
