package desugar.runtime.io;

import java.util.ArrayList;
import java.util.List;

/** The filter of ObjectInputFilter.Config.createFilter. Java 8's own would let a class pass that a pattern rejects by its module. */
final class PatternFilter implements ObjectInputFilter {
    private final String pattern;
    private final List<ClassPattern> classPatterns = new ArrayList<>();
    private boolean hasLimits;
    private long maxDepth = Long.MAX_VALUE;
    private long maxReferences = Long.MAX_VALUE;
    private long maxBytes = Long.MAX_VALUE;
    private long maxArrayLength = Long.MAX_VALUE;

    private PatternFilter(String pattern) {
        this.pattern = pattern;
        for (String part : pattern.split(";")) {
            if (part.indexOf('=') >= 0) {
                setLimit(part);
            } else if (!part.isEmpty()) {
                classPatterns.add(new ClassPattern(part, pattern));
            }
        }
    }

    /** Returns null if the pattern says nothing. */
    static ObjectInputFilter of(String pattern) {
        PatternFilter filter = new PatternFilter(pattern);
        return filter.hasLimits || !filter.classPatterns.isEmpty() ? filter : null;
    }

    private void setLimit(String part) {
        String name = part.substring(0, part.indexOf('='));
        switch (name) {
            case "maxdepth":
                maxDepth = limitIn(part);
                break;
            case "maxrefs":
                maxReferences = limitIn(part);
                break;
            case "maxbytes":
                maxBytes = limitIn(part);
                break;
            case "maxarray":
                maxArrayLength = limitIn(part);
                break;
            default:
                throw new IllegalArgumentException("unknown limit: " + name);
        }
        hasLimits = true;
    }

    private static long limitIn(String part) {
        long limit = Long.parseLong(part.substring(part.indexOf('=') + 1));
        if (limit < 0) {
            throw new IllegalArgumentException("negative limit: " + limit);
        }
        return limit;
    }

    @Override
    public Status checkInput(FilterInfo info) {
        if (isBeyond(info.references(), maxReferences) || isBeyond(info.depth(), maxDepth) || isBeyond(info.streamBytes(), maxBytes)) {
            return Status.REJECTED;
        }
        Class<?> type = info.serialClass();
        if (type == null) {
            return Status.UNDECIDED;
        } else if (type.isArray() && info.arrayLength() > maxArrayLength) {
            return Status.REJECTED;
        }
        while (type.isArray()) {
            type = type.getComponentType();
        }
        if (!type.isPrimitive()) {
            for (ClassPattern classPattern : classPatterns) {
                if (classPattern.matches(type)) {
                    return classPattern.status;
                }
            }
        }
        return Status.UNDECIDED;
    }

    private static boolean isBeyond(long value, long limit) {
        return value < 0 || value > limit;
    }

    @Override
    public String toString() {
        return pattern;
    }

    private static final class ClassPattern {
        final Status status;

        /** It is null if any module will do. */
        private final String module;

        /** This is the whole name of a class, or else the start of it. */
        private final String name;

        private final boolean isPrefix;
        private final boolean isOnePackage;

        ClassPattern(String part, String whole) {
            status = part.startsWith("!") ? Status.REJECTED : Status.ALLOWED;
            int start = status == Status.REJECTED ? 1 : 0;
            int slash = part.indexOf('/', start);
            if (slash == start) {
                throw new IllegalArgumentException("module name is missing in: \"" + whole + "\"");
            }
            module = slash < 0 ? null : part.substring(start, slash);
            String classes = part.substring(Math.max(start, slash + 1));
            isPrefix = classes.endsWith("*");
            isOnePackage = classes.endsWith(".*");
            name = classes.substring(0, classes.length() - (classes.endsWith(".**") ? 2 : isPrefix ? 1 : 0));
            if (classes.equals(".*") || classes.equals(".**")) {
                throw new IllegalArgumentException("package missing in: \"" + whole + "\"");
            } else if (classes.isEmpty()) {
                throw new IllegalArgumentException("class or package missing in: \"" + whole + "\"");
            }
        }

        boolean matches(Class<?> type) {
            String className = type.getName();
            boolean hasName = isPrefix ? className.startsWith(name) && (!isOnePackage || className.indexOf('.', name.length()) < 0) : className.equals(name);
            return hasName && (module == null || module.equals(type.getModule().getName()));
        }
    }
}
