package desugar.backport;

import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.NumberFormat;
import java.util.Locale;

@Backports
final class LocaleChanges {
    /** Hebrew, Yiddish and Indonesian have their current codes. */
    @Changed(in = 17, of = Locale.class, onAndroid = 0)
    public static String getLanguage(Locale self) {
        String code = self.getLanguage();
        int index = code.length() == 2 ? "iw ji in".indexOf(code) : -1;
        return index % 3 != 0 || Boolean.getBoolean("java.locale.useOldISOCodes") ? code : "he yi id".substring(index, index + 2);
    }

    /** Java 7 rounds the number as it prints, and so takes 0.15 for a tie although it is a little less. */
    @Changed(in = 8, of = {NumberFormat.class, DecimalFormat.class}, onAndroid = 0)
    public static String format(NumberFormat self, double value) {
        if (self.getClass() != DecimalFormat.class || ((DecimalFormat) self).getMultiplier() != 1) {
            return self.format(value);
        }
        double scaled = Math.abs(value) * Math.pow(10, self.getMaximumFractionDigits());
        boolean isNearATie = scaled < 1e11 && Math.abs(scaled % 1 - 0.5) < 1e-4;
        return isNearATie && BigDecimal.valueOf(value).scale() == self.getMaximumFractionDigits() + 1 ? self.format(new BigDecimal(value)) : self.format(value);
    }
}
