"""BGI's error codes, and their messages."""

from .._shared.arguments import Number, to_int
from . import constants as const
from ._state import GraphicsNotInitialized, library

__all__ = ["graphresult", "grapherrormsg", "GraphicsNotInitialized"]

_MESSAGES = {
    const.grOk: "No error",
    const.grNoInitGraph: "(BGI) graphics not installed",
    const.grNotDetected: "Graphics hardware not detected",
    const.grFileNotFound: "Device driver file not found ({driver})",
    const.grInvalidDriver: "Invalid device driver file ({driver})",
    const.grNoLoadMem: "Not enough memory to load driver",
    const.grNoScanMem: "Out of memory in scan fill",
    const.grNoFloodMem: "Out of memory in flood fill",
    const.grFontNotFound: "Font file not found ({font})",
    const.grNoFontMem: "Not enough memory to load font",
    const.grInvalidMode: "Invalid graphics mode for selected driver",
    const.grError: "Graphics error",
    const.grIOerror: "Graphics I/O error",
    const.grInvalidFont: "Invalid font file ({font})",
    const.grInvalidFontNum: "Invalid font number",
    -16: "Invalid Printer Initialize",
    -17: "Printer Module Not Linked",
    const.grInvalidVersion: "Invalid File Version Number",
}


def graphresult() -> int:
    """Return the code of the last error, and reset it to grOk."""
    code, library().result = library().result, const.grOk
    return code


def grapherrormsg(errorcode: Number) -> str:
    """Return the message for an error code."""
    code = to_int("grapherrormsg", errorcode)
    message = _MESSAGES.get(code, f"Graphics error ({code & 0xFFFF})")
    return message.format(driver=library().driver_file, font=library().font_file)
