"""A fighter on the way from the bench or a row to another place."""

import msgspec
from PySide6.QtCore import QMimeData

from domain.siege.entries import Who

MIME = "application/x-suitors-fighter"


class Dragged(msgspec.Struct, frozen=True):
    who: Who
    attacker: bool
    source: tuple[int, int] | None = None  # row and place, if not from the bench

    def packed(self) -> QMimeData:
        data = QMimeData()
        data.setData(MIME, msgspec.json.encode(self))
        return data


def unpacked(data: QMimeData) -> Dragged:
    return msgspec.json.decode(bytes(data.data(MIME).data()), type=Dragged)
