"""Straight lines. Many segments are one array with a row (x1, y1, x2, y2) for each."""

from collections.abc import Iterator

import numpy as np

from ..c.numbers import div
from . import Box, Coordinates, Segment

SOLID = 0xFFFF
_LARGEST_INT = 32767
_BATCH_PIXELS = 30_000


def clip_segment(x1: int, y1: int, x2: int, y2: int, box: Box) -> Segment | None:
    """Move the ends of a segment onto the box, or give None if it misses the box."""
    left, top, right, bottom = box
    # Quirk: the ends move along the original slope, truncated, and the line is then drawn
    # between the moved ends. So a clipped line is not a part of the unclipped one.
    dx, dy = x2 - x1, y2 - y1
    if abs(dx) > _LARGEST_INT or abs(dy) > _LARGEST_INT:  # Quirk: a line whose size overflows is dropped.
        return None
    for _ in range(8):  # truncation can send an end round a corner for ever
        first = (x1 < left) | (x1 > right) << 1 | (y1 < top) << 2 | (y1 > bottom) << 3
        second = (x2 < left) | (x2 > right) << 1 | (y2 < top) << 2 | (y2 > bottom) << 3
        if not first | second:
            return x1, y1, x2, y2
        if first & second:
            break
        sides, x, y = (first, x1, y1) if first else (second, x2, y2)
        if sides & 3:
            edge = left if sides & 1 else right
            x, y = edge, y + div(dy * (edge - x), dx)
        else:
            edge = top if sides & 4 else bottom
            x, y = x + div(dx * (edge - y), dy), edge
        x1, y1, x2, y2 = (x, y, x2, y2) if first else (x1, y1, x, y)
    return None


def clip_segments(segments: Coordinates, box: Box) -> Coordinates:
    """Clip many segments; only those that cross an edge cost a Python call."""
    starts, ends = segments[:, :2], segments[:, 2:]
    low, high = np.minimum(starts, ends), np.maximum(starts, ends)
    inside = ((low >= box[:2]) & (high <= box[2:])).all(axis=1)
    if inside.all():
        return segments
    crossing = ((high >= box[:2]) & (low <= box[2:])).all(axis=1) & ~inside
    clipped = [clip_segment(x1, y1, x2, y2, box) for x1, y1, x2, y2 in segments[crossing].tolist()]
    return np.concatenate([segments[inside], np.array([s for s in clipped if s], np.int64).reshape(-1, 4)])


def thicken(segments: Coordinates) -> Coordinates:
    """Return the three thin segments that make each thick one."""
    # Quirk: the copies lie one pixel up and down, or left and right, so corners stay notched.
    flat = abs(segments[:, 2] - segments[:, 0]) >= abs(segments[:, 3] - segments[:, 1])
    shift = np.where(flat[:, None], (0, 1, 0, 1), (1, 0, 1, 0))
    return np.concatenate([segments - shift, segments, segments + shift])


def from_top(segments: Coordinates) -> Coordinates:
    """Quirk: EGAVGA starts a line and its pattern at the upper end, whichever was named first."""
    return np.where(segments[:, 1:2] > segments[:, 3:], segments[:, [2, 3, 0, 1]], segments)


def from_left(segments: Coordinates) -> Coordinates:
    """Quirk: the CGA driver starts at the left end, or at the second if the line is vertical."""
    return np.where(segments[:, :1] >= segments[:, 2:3], segments[:, [2, 3, 0, 1]], segments)


def offsets_in_batches(segments: Coordinates, pattern: int, width: int) -> Iterator[Coordinates]:
    """Return `segment_offsets` in parts small enough to stay in the processor's cache."""
    total = int(abs(segments[:, :2] - segments[:, 2:]).sum())
    size = len(segments) // (total // _BATCH_PIXELS + 1) + 1
    for first in range(0, len(segments), size):
        yield segment_offsets(segments[first : first + size], pattern, width)


def segment_offsets(segments: Coordinates, pattern: int, width: int) -> Coordinates:
    """Return y * width + x of each pixel of the segments, once for each time that it is drawn."""
    x1, y1, x2, y2 = segments.T
    dx, dy = abs(x2 - x1), abs(y2 - y1)
    sideways, downward = np.sign(x2 - x1), np.sign(y2 - y1) * width
    flat = dx >= dy
    long, short = np.maximum(dx, dy), np.minimum(dx, dy)
    counts = long + 1
    step = np.arange(counts.sum()) - (counts.cumsum() - counts).repeat(counts)
    moved = (step * (2 * short).repeat(counts) + long.repeat(counts)) // np.maximum(2 * long, 1).repeat(counts)
    offsets: Coordinates = (y1 * width + x1).repeat(counts)
    offsets += step * np.where(flat, sideways, downward).repeat(counts)
    offsets += moved * np.where(flat, downward, sideways).repeat(counts)
    return offsets if pattern == SOLID else offsets[pattern >> (step & 15) & 1 == 1]
