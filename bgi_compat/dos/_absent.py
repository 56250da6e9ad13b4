"""What this PC lacks and programs look for: sound cards, XMS and EMS. Each answers so that a program goes on."""

from ..pc import machine
from ..pc.cpu import Registers

_DMA = {*range(0x10), *range(0x81, 0x90), *range(0xC0, 0xE0)}
_SOUND_BLASTERS, _MIDI, _ADLIB = range(0x210, 0x290), (0x300, 0x301, 0x330, 0x331), range(0x388, 0x38C)
SOUND_PORTS = frozenset({*_DMA, *_SOUND_BLASTERS, *_MIDI, *_ADLIB})

# An empty port reads 0xFF, which in these means "busy": a program that never looked for the card would wait for ever.
_NOT_BUSY = {port: 0x7F for port in _SOUND_BLASTERS if port & 15 == 0xC} | {0x301: 0x3F, 0x331: 0x3F}
_NO_SUCH_EMS_FUNCTION = 0x84


def sound_port(port: int) -> int:
    """Note the use of a sound card's port, and return what it reads."""
    machine.current.warn("there is no AdLib, Sound Blaster or MIDI card here, so only the PC speaker sounds")
    return _NOT_BUSY.get(port, 0xFF)


def multiplex_interrupt(_: Registers) -> bool:
    """Interrupt 0x2F. With AL unchanged, no XMS driver, Windows or resident program has answered."""
    return True


def ems_interrupt(registers: Registers) -> bool:
    """Interrupt 0x67."""
    registers.ah = _NO_SUCH_EMS_FUNCTION
    return True
