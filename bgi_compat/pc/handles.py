"""Far addresses in ROM for what has no bytes: functions, the BIOS's routines, open files and streams."""

CODE_SEGMENT = 0xF000
BIOS_HANDLERS = CODE_SEGMENT << 16 | 0x1000  # that of interrupt n is n bytes further
_FIRST_HANDLE, _HANDLES_A_SEGMENT = CODE_SEGMENT << 16 | 0x4000, 0x4000


class BiosHandler:
    """What a vector holds that does not lead into the program."""

    address: int


BIOS_ROUTINES: dict[int, BiosHandler] = {}  # by far address; the package `dos`, which has their code, adds them


class Handles(dict[int, object]):
    """One PC's Python objects that have an address, by that address."""

    def __init__(self) -> None:
        self._by_id: dict[int, int] = {}

    def address_of(self, target: object) -> int:
        """Return the far address that stands for an object."""
        if isinstance(target, BiosHandler):
            return target.address
        if id(target) not in self._by_id:
            segments, offset = divmod(len(self), _HANDLES_A_SEGMENT)
            address = self._by_id[id(target)] = _FIRST_HANDLE + (segments << 16) + offset
            self[address] = target
        return self._by_id[id(target)]
