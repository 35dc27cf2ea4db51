package desugar.runtime.lang.reflect;

import static desugar.runtime.lang.reflect.AccessFlag.Location.CLASS;
import static desugar.runtime.lang.reflect.AccessFlag.Location.FIELD;
import static desugar.runtime.lang.reflect.AccessFlag.Location.INNER_CLASS;
import static desugar.runtime.lang.reflect.AccessFlag.Location.METHOD;
import static desugar.runtime.lang.reflect.AccessFlag.Location.METHOD_PARAMETER;
import static desugar.runtime.lang.reflect.AccessFlag.Location.MODULE_EXPORTS;
import static desugar.runtime.lang.reflect.AccessFlag.Location.MODULE_OPENS;
import static desugar.runtime.lang.reflect.AccessFlag.Location.MODULE_REQUIRES;

import desugar.backport.Replaces;
import desugar.runtime.lang.JdkMethod;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** Each flag has its mask, whether the language has a modifier for it, the release that brought it, and where it can stand. */
@Replaces(java.lang.reflect.AccessFlag.class)
public enum AccessFlag {
    PUBLIC(0x0001, true, 0, CLASS, FIELD, METHOD, INNER_CLASS),
    PRIVATE(0x0002, true, 0, FIELD, METHOD, INNER_CLASS),
    PROTECTED(0x0004, true, 0, FIELD, METHOD, INNER_CLASS),
    STATIC(0x0008, true, 0, FIELD, METHOD, INNER_CLASS),
    FINAL(0x0010, true, 0, CLASS, FIELD, METHOD, INNER_CLASS, METHOD_PARAMETER),
    SUPER(0x0020, false, 0, CLASS),
    OPEN(0x0020, false, 9, Location.MODULE),
    TRANSITIVE(0x0020, false, 9, MODULE_REQUIRES),
    SYNCHRONIZED(0x0020, true, 0, METHOD),
    STATIC_PHASE(0x0040, false, 9, MODULE_REQUIRES),
    VOLATILE(0x0040, true, 0, FIELD),
    BRIDGE(0x0040, false, 5, METHOD),
    TRANSIENT(0x0080, true, 0, FIELD),
    VARARGS(0x0080, false, 5, METHOD),
    NATIVE(0x0100, true, 0, METHOD),
    INTERFACE(0x0200, false, 0, CLASS, INNER_CLASS),
    ABSTRACT(0x0400, true, 0, CLASS, METHOD, INNER_CLASS),
    STRICT(0x0800, true, 2, METHOD),
    SYNTHETIC(0x1000, false, 5, CLASS, FIELD, METHOD, INNER_CLASS, METHOD_PARAMETER, Location.MODULE, MODULE_REQUIRES, MODULE_EXPORTS, MODULE_OPENS),
    ANNOTATION(0x2000, false, 5, CLASS, INNER_CLASS),
    ENUM(0x4000, false, 5, CLASS, FIELD, INNER_CLASS),
    MANDATED(0x8000, false, 8, METHOD_PARAMETER, Location.MODULE, MODULE_REQUIRES, MODULE_EXPORTS, MODULE_OPENS),
    MODULE(0x8000, false, 9, CLASS);

    private final int mask;
    private final boolean isSourceModifier;
    private final int since;
    private final Set<Location> locations;

    AccessFlag(int mask, boolean isSourceModifier, int since, Location first, Location... others) {
        this.mask = mask;
        this.isSourceModifier = isSourceModifier;
        this.since = since;
        locations = EnumSet.of(first, others);
    }

    public static AccessFlag fromJdk(Object real) {
        return real == null ? null : valueOf(((Enum<?>) real).name());
    }

    public static Object toJdk(AccessFlag self) {
        return self == null ? null : new JdkMethod(JdkMethod.classNamed("java.lang.reflect.".concat("AccessFlag")), "valueOf", String.class).call(null, self.name());
    }

    public int mask() {
        return mask;
    }

    public boolean sourceModifier() {
        return isSourceModifier;
    }

    boolean standsAt(Location location, ClassFileFormatVersion version) {
        int release = version.ordinal();
        return locations.contains(location) && release >= since && release >= location.since && (this != STRICT || release < 17);
    }

    public Set<Location> locations() {
        return locations(ClassFileFormatVersion.latest());
    }

    public Set<Location> locations(ClassFileFormatVersion version) {
        Set<Location> found = EnumSet.noneOf(Location.class);
        for (Location location : locations) {
            if (standsAt(location, version)) {
                found.add(location);
            }
        }
        return Collections.unmodifiableSet(found);
    }

    public static Set<AccessFlag> maskToAccessFlags(int mask, Location location) {
        return maskToAccessFlags(mask, location, ClassFileFormatVersion.latest());
    }

    public static Set<AccessFlag> maskToAccessFlags(int mask, Location location, ClassFileFormatVersion version) {
        int unmatched = mask & ~location.flagsMask(version);
        if (unmatched != 0) {
            throw new IllegalArgumentException("Unmatched bit position 0x" + Integer.toHexString(unmatched) + " for location " + location);
        }
        return location.flagsIn(mask, version);
    }

    public enum Location {
        CLASS(0), FIELD(0), METHOD(0), INNER_CLASS(1), METHOD_PARAMETER(8), MODULE(9), MODULE_REQUIRES(9), MODULE_EXPORTS(9), MODULE_OPENS(9);

        final int since;

        Location(int since) {
            this.since = since;
        }

        public int flagsMask() {
            return flagsMask(ClassFileFormatVersion.latest());
        }

        public int flagsMask(ClassFileFormatVersion version) {
            int mask = 0;
            for (AccessFlag flag : flags(version)) {
                mask |= flag.mask();
            }
            return mask;
        }

        public Set<AccessFlag> flags() {
            return flags(ClassFileFormatVersion.latest());
        }

        public Set<AccessFlag> flags(ClassFileFormatVersion version) {
            return flagsIn(-1, version);
        }

        Set<AccessFlag> flagsIn(int mask, ClassFileFormatVersion version) {
            Set<AccessFlag> found = EnumSet.noneOf(AccessFlag.class);
            for (AccessFlag flag : AccessFlag.values()) {
                if (flag.standsAt(this, version) && (mask & flag.mask()) != 0) {
                    found.add(flag);
                }
            }
            return Collections.unmodifiableSet(found);
        }
    }
}
