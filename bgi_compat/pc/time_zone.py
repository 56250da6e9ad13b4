"""The time zone that Turbo C assumes when TZ is not set."""

from datetime import datetime, timedelta, tzinfo

_HOUR = timedelta(hours=1)


def _sunday_from(day: datetime) -> datetime:
    return day + timedelta(days=6 - day.weekday())


class EasternTime(tzinfo):
    """Quirk: time() takes the PC's clock for New York's, with the daylight saving rules of 1987 in every later year."""

    def utcoffset(self, moment: datetime | None) -> timedelta:
        return self.dst(moment) - 5 * _HOUR

    def dst(self, moment: datetime | None) -> timedelta:
        if moment is None:
            return timedelta()
        start = _sunday_from(datetime(moment.year, 4, 1 if moment.year >= 1987 else 24, 2))
        end = _sunday_from(datetime(moment.year, 10, 25, 2))
        return _HOUR * (start <= moment.replace(tzinfo=None) < end)

    def tzname(self, moment: datetime | None) -> str:
        return "EDT" if self.dst(moment) else "EST"
