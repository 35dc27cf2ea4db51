package desugar.runtime.lang.invoke;

/**
 * Sums up a call site in a number, so that one test tells whether a handle can take its operands without a conversion.
 * passes/var_handles.go writes such numbers into lowered classes, so their meaning never changes.
 *
 * <ul>
 *   <li>Of bits 0 to 30, the one at the ordinal of the access mode is set.
 *   <li>Bit 32 stands for no coordinate, bit 33 for a reference, and bit 34 for a reference and an int.
 *   <li>From bit 40 on, a bit is set for each of {@link #VAR_TYPES} that the site's values do not fit.
 * </ul>
 */
final class Sites {
    /** The first letters of the descriptors, where L stands for all references. */
    static final String VAR_TYPES = "ZBSCIJFDL";

    // These are the ordinals of the access modes. Those between two of them differ from the earlier one only in their memory ordering.
    static final int GET = 0;
    static final int SET = 1;
    static final int GET_VOLATILE = 2;
    static final int SET_VOLATILE = 3;
    static final int GET_ACQUIRE = 4;
    static final int SET_RELEASE = 5;
    static final int GET_OPAQUE = 6;
    static final int SET_OPAQUE = 7;
    static final int COMPARE_AND_SET = 8;
    static final int COMPARE_AND_EXCHANGE = 9;
    static final int WEAK_COMPARE_AND_SET = 12;
    static final int GET_AND_SET = 16;
    static final int GET_AND_ADD = 19;
    static final int GET_AND_OR = 22;
    static final int GET_AND_AND = 25;
    static final int GET_AND_XOR = 28;
    static final int MODE_COUNT = 31;

    // These are sets of access modes.
    static final int PLAIN = 1 << GET | 1 << SET;
    static final int READS = 1 << GET | 1 << GET_VOLATILE | 1 << GET_ACQUIRE | 1 << GET_OPAQUE;
    static final int READS_AND_WRITES = (1 << COMPARE_AND_SET) - 1;
    static final int WITHOUT_ARITHMETIC = (1 << GET_AND_ADD) - 1;
    static final int WITHOUT_BITWISE = (1 << GET_AND_OR) - 1;
    static final int ALL = -1 >>> 1;

    private Sites() {}

    static int modeOf(long site) {
        return Long.numberOfTrailingZeros(site);
    }

    /** Returns the bits of which a site must have none. */
    static long refusedBy(Class<?> varType, Class<?>[] coordinates, int supportedModes) {
        if (!hasUsualCoordinates(coordinates)) {
            return -1;
        }
        long otherCoordinates = 7 ^ 1 << coordinates.length;
        return ALL & ~supportedModes | otherCoordinates << 32 | 1L << 40 + VAR_TYPES.indexOf(letterOf(varType));
    }

    /** The handles of the foreign memory API have others. */
    static boolean hasUsualCoordinates(Class<?>[] coordinates) {
        return coordinates.length == 0 || !coordinates[0].isPrimitive() && (coordinates.length == 1 || coordinates.length == 2 && coordinates[1] == int.class);
    }

    static char letterOf(Class<?> type) {
        return !type.isPrimitive() ? 'L' : type == boolean.class ? 'Z' : type == long.class ? 'J' : Character.toUpperCase(type.getName().charAt(0));
    }

    /** Returns the modes that a field or an array element of a type has. */
    static int modesOf(Class<?> varType) {
        if (varType == boolean.class) {
            return WITHOUT_ARITHMETIC | ALL & ~WITHOUT_BITWISE;
        }
        return !varType.isPrimitive() ? WITHOUT_ARITHMETIC : varType == float.class || varType == double.class ? WITHOUT_BITWISE : ALL;
    }

    /** Returns the mode whose method serves a mode. Reads and writes have their own, and each update is made with volatile ordering. */
    static int operationOf(int mode) {
        if (mode >= GET_AND_SET) {
            return mode - (mode - GET_AND_SET) % 3;
        }
        return mode >= WEAK_COMPARE_AND_SET ? COMPARE_AND_SET : Math.min(mode, COMPARE_AND_EXCHANGE);
    }

    /** Returns how many values follow the coordinates. */
    static int valueCountOf(int mode) {
        return mode < COMPARE_AND_SET ? mode & 1 : mode < GET_AND_SET ? 2 : 1;
    }

    static Class<?> resultOf(int mode, Class<?> varType) {
        return operationOf(mode) == COMPARE_AND_SET ? boolean.class : mode < COMPARE_AND_SET && valueCountOf(mode) == 1 ? void.class : varType;
    }
}
