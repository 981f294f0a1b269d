"""Finding the USB sticks that are plugged in."""

import ctypes
import sys
from pathlib import Path

from PySide6.QtCore import QStorageInfo

_MOUNTED_UNDER = ("/media/", "/run/media/", "/Volumes/")
_DRIVE_REMOVABLE = 2


def sticks() -> list[Path]:
    return [
        Path(volume.rootPath())
        for volume in QStorageInfo.mountedVolumes()
        if volume.isReady() and not volume.isReadOnly() and _is_removable(volume)
    ]


def _is_removable(volume: QStorageInfo) -> bool:
    if sys.platform == "win32":
        return bool(ctypes.windll.kernel32.GetDriveTypeW(volume.rootPath()) == _DRIVE_REMOVABLE)
    return volume.rootPath().startswith(_MOUNTED_UNDER)
