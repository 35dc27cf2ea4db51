package desugar.backport;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.zip.ZipEntry;

/** An entry holds a local time, but the older methods go through the default zone, which lacks the hour when summer time begins. */
@Backports(ZipEntry.class)
final class ZipEntryMethods {
    public static void setTimeLocal(ZipEntry self, LocalDateTime time) {
        self.setTime(time.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
        if (time.getYear() >= 1980 && time.getYear() < 2100) {
            long dosTime = (long) (time.getYear() - 1980) << 25 | time.getMonthValue() << 21 | time.getDayOfMonth() << 16
                    | time.getHour() << 11 | time.getMinute() << 5 | time.getSecond() / 2;
            Hidden.named("xdostime").set(self, dosTime | time.getSecond() % 2 * 1000L + time.getNano() / 1_000_000 << 32);
        }
    }

    public static LocalDateTime getTimeLocal(ZipEntry self) {
        Long stored = Hidden.named("mtime").get(self) == null ? (Long) Hidden.named("xdostime").get(self) : null;
        try {
            if (stored != null) {
                int time = stored.intValue();
                return LocalDateTime.of(1980 + (time >>> 25), time >> 21 & 15, time >> 16 & 31, time >> 11 & 31, time >> 5 & 63, (time & 31) * 2)
                        .plusNanos((stored >> 32) * 1_000_000);
            }
        } catch (DateTimeException outOfRange) {
            // The older method carries the excess over.
        }
        return LocalDateTime.ofInstant(Instant.ofEpochMilli(self.getTime()), ZoneId.systemDefault());
    }
}
