package desugar.backport;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.SimpleTimeZone;
import java.util.TimeZone;

@Backports(Calendar.class)
final class CalendarMethods {
    public static Instant toInstant(Calendar self) {
        return Instant.ofEpochMilli(self.getTimeInMillis());
    }
}

@Backports(GregorianCalendar.class)
final class GregorianCalendarMethods {
    public static ZonedDateTime toZonedDateTime(GregorianCalendar self) {
        return CalendarMethods.toInstant(self).atZone(self.getTimeZone().toZoneId());
    }

    public static GregorianCalendar from(ZonedDateTime time) {
        GregorianCalendar iso = new GregorianCalendar(TimeZone.getTimeZone(time.getZone()));
        iso.setMinimalDaysInFirstWeek(4);
        iso.setFirstDayOfWeek(Calendar.MONDAY);
        iso.setGregorianChange(new Date(Long.MIN_VALUE));
        iso.setTimeInMillis(DateMethods.millisOf(time.toInstant()));
        return iso;
    }
}

@Backports(TimeZone.class)
final class TimeZoneMethods {
    public static ZoneId toZoneId(TimeZone self) {
        return ZoneId.of(self.getID(), ZoneId.SHORT_IDS);
    }

    public static TimeZone getTimeZone(ZoneId zone) {
        String id = zone.getId();
        if (id.equals("Z")) {
            return TimeZone.getTimeZone("UTC");
        }
        String offset = id.startsWith("UTC") || id.startsWith("GMT") ? id.substring(3) : id.startsWith("UT") ? id.substring(2) : id;
        if (!offset.startsWith("+") && !offset.startsWith("-")) {
            return TimeZone.getTimeZone(id);
        }
        // An old JVM takes an offset with seconds for plain GMT.
        int millis = ZoneOffset.of(offset).getTotalSeconds() * 1000;
        TimeZone parsed = TimeZone.getTimeZone("GMT" + offset);
        return parsed.getRawOffset() == millis ? parsed : new SimpleTimeZone(millis, "GMT" + offset);
    }
}
