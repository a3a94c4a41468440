"""A club's plans as an iCalendar file."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from ...clubs.plans import DOORS_OPEN_MS
from .changing import Draft

_ZONE_YEARS = 10


def calendar_file(draft: Draft, address: str) -> bytes:
    """Writes an event for each plan, in its own zone, so that a calendar keeps the hour too."""
    # Imported here, so that starting a server does not wait for it.
    from icalendar import Alarm, Calendar, Event

    title = draft.room.settings.name or draft.room.code
    now = datetime.fromtimestamp(draft.now // 1000, UTC)
    calendar = Calendar()
    calendar.add("prodid", "-//FreeCell Race//Clubs//EN")
    calendar.add("version", "2.0")
    for plan in draft.club.plans:
        event, alarm = Event(), Alarm()
        event.add("uid", f"{plan.id}@freecell-race")
        event.add("sequence", plan.revision)
        event.add("dtstamp", now)
        event.add("dtstart", plan.local.replace(tzinfo=ZoneInfo(plan.zone)))
        event.add("duration", timedelta(seconds=plan.settings.rounds * plan.settings.time_limit))
        if plan.weekly:
            event.add("rrule", {"freq": "weekly"})
        event.add("summary", title)
        event.add("description", f"{draft.club.description}\n{address}".strip())
        event.add("url", address)
        alarm.add("action", "DISPLAY")
        alarm.add("description", title)
        alarm.add("trigger", -timedelta(milliseconds=DOORS_OPEN_MS))
        event.add_component(alarm)
        calendar.add_component(event)
    today, year = now.date(), timedelta(days=366)
    calendar.add_missing_timezones(first_date=today - year, last_date=today + _ZONE_YEARS * year)
    return bytes(calendar.to_ical())
