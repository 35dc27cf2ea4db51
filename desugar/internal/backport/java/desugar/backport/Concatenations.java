package desugar.backport;

import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.invoke.StringConcatException;
import java.lang.invoke.StringConcatFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** These are for programs that call the factory themselves. The call sites that a compiler writes are lowered to plain code. */
@Backports(StringConcatFactory.class)
final class Concatenations {
    private static final char ARGUMENT = '\1';
    private static final char CONSTANT = '\2';
    private static final int MAX_SLOTS = 200;

    public static CallSite makeConcat(Lookup lookup, String name, MethodType type) throws StringConcatException {
        return makeConcatWithConstants(lookup, name, type, String.valueOf(ARGUMENT).repeat(type.parameterCount()));
    }

    public static CallSite makeConcatWithConstants(Lookup lookup, String name, MethodType type, String recipe, Object... constants) throws StringConcatException {
        Objects.requireNonNull(name);
        Objects.requireNonNull(type);
        for (Object constant : constants) {
            Objects.requireNonNull(constant);
        }
        String[] texts = textsOf(recipe, constants);
        int slots = 0;
        for (Class<?> parameter : type.parameterList()) {
            slots += parameter == long.class || parameter == double.class ? 2 : 1;
        }
        require((lookup.lookupModes() & Lookup.PRIVATE) != 0, "Invalid caller: " + lookup.lookupClass().getName());
        require(texts.length == type.parameterCount() + 1, "the recipe wants " + (texts.length - 1) + " arguments, but the type is " + type);
        require(type.returnType().isAssignableFrom(String.class), "the result of " + type + " cannot be a String");
        require(slots <= MAX_SLOTS, "the arguments take " + slots + " slots, of at most " + MAX_SLOTS);
        MethodHandle join = Combinators.find(Joiner.class, "join", String.class, String[].class, Object[].class);
        return new ConstantCallSite(join.bindTo(texts).asCollector(Object[].class, type.parameterCount()).asType(type));
    }

    /** Returns the texts before, between and after the arguments. */
    private static String[] textsOf(String recipe, Object[] constants) throws StringConcatException {
        List<String> texts = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        int used = 0;
        for (char c : recipe.toCharArray()) {
            if (c == ARGUMENT) {
                texts.add(text.toString());
                text.setLength(0);
            } else if (c == CONSTANT) {
                require(used < constants.length, "the recipe wants more than " + used + " constants");
                text.append(constants[used++]);
            } else {
                text.append(c);
            }
        }
        require(used == constants.length, "the recipe wants " + used + " constants, not " + constants.length);
        texts.add(text.toString());
        return texts.toArray(new String[0]);
    }

    private static void require(boolean holds, String message) throws StringConcatException {
        if (!holds) {
            throw new StringConcatException(message);
        }
    }

    static final class Joiner {
        static String join(String[] texts, Object[] arguments) {
            StringBuilder joined = new StringBuilder(texts[0]);
            for (int i = 0; i < arguments.length; i++) {
                joined.append(arguments[i]).append(texts[i + 1]);
            }
            return joined.toString();
        }
    }
}
