package desugar.backport;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** The newer ways to adapt and combine method handles, made of the older ones. {@link Loops} has the loops. */
@Backports({MethodHandles.class, MethodHandle.class, MethodType.class})
final class Combinators {
    public static Class<?> lastParameterType(MethodType self) {
        return self.parameterCount() == 0 ? void.class : self.parameterType(self.parameterCount() - 1);
    }

    public static String descriptorString(MethodType self) {
        return self.toMethodDescriptorString();
    }

    public static MethodHandle withVarargs(MethodHandle self, boolean isVarargs) {
        return isVarargs == self.isVarargsCollector() ? self : isVarargs ? self.asVarargsCollector(lastParameterType(self.type())) : self.asFixedArity();
    }

    public static MethodHandle asSpreader(MethodHandle self, int position, Class<?> arrayType, int length) {
        Objects.requireNonNull(arrayType);
        int after = self.type().parameterCount() - position - length;
        if (position < 0 || length < 0 || after < 0) {
            throw new IllegalArgumentException(length < 0 ? "array length is not legal: " + length : "bad spread position");
        }
        return move(move(self, position, length, position + after).asSpreader(arrayType, length), position + after, 1, position);
    }

    public static MethodHandle asCollector(MethodHandle self, int position, Class<?> arrayType, int length) {
        Objects.requireNonNull(arrayType);
        int last = self.type().parameterCount() - 1;
        if (position < 0 || position > last) {
            throw new IllegalArgumentException("bad collect position");
        }
        return move(move(self, position, 1, last).asCollector(arrayType, length), last, length, position);
    }

    /** Returns a handle in whose type some parameters of the target, which begin at one position, begin at another. */
    static MethodHandle move(MethodHandle target, int from, int count, int to) {
        List<Integer> sources = new ArrayList<>();
        for (int i = 0; i < target.type().parameterCount(); i++) {
            sources.add(i);
        }
        Collections.rotate(sources.subList(Math.min(from, to), Math.max(from, to) + count), to - from);
        Class<?>[] parameters = new Class<?>[sources.size()];
        int[] reorder = new int[sources.size()];
        for (int i = 0; i < reorder.length; i++) {
            parameters[i] = target.type().parameterType(sources.get(i));
            reorder[sources.get(i)] = i;
        }
        return MethodHandles.permuteArguments(target, MethodType.methodType(target.type().returnType(), parameters), reorder);
    }

    public static MethodHandle foldArguments(MethodHandle target, int position, MethodHandle combiner) {
        int results = combiner.type().returnType() == void.class ? 0 : 1;
        int count = results + combiner.type().parameterCount();
        if (position < 0 || position + count > target.type().parameterCount()) {
            throw new IllegalArgumentException("target and combiner types must match: " + target.type() + " != " + combiner.type());
        }
        return move(MethodHandles.foldArguments(move(target, position, count, 0), combiner), 0, count - results, position);
    }

    public static MethodHandle zero(Class<?> type) {
        if (type == void.class) {
            return MethodHandles.constant(Object.class, null).asType(MethodType.methodType(void.class));
        }
        return MethodHandles.constant(type, Array.get(Array.newInstance(type.isPrimitive() ? type : Object.class, 1), 0));
    }

    public static MethodHandle empty(MethodType type) {
        return MethodHandles.dropArguments(zero(type.returnType()), 0, type.parameterList());
    }

    public static MethodHandle dropReturn(MethodHandle target) {
        return target.type().returnType() == void.class ? target : target.asFixedArity().asType(target.type().changeReturnType(void.class));
    }

    public static MethodHandle dropArgumentsToMatch(MethodHandle target, int skip, List<Class<?>> newTypes, int position) {
        List<Class<?>> own = target.type().parameterList();
        List<Class<?>> wanted = new ArrayList<>(newTypes);
        if (skip < 0 || skip > own.size()) {
            throw new IllegalArgumentException("illegal skip");
        } else if (position < 0 || position > wanted.size()) {
            throw new IllegalArgumentException("illegal pos");
        }
        int end = position + own.size() - skip;
        if (end > wanted.size() || !own.subList(skip, own.size()).equals(wanted.subList(position, end))) {
            throw new IllegalArgumentException("argument lists differ: " + own + ", " + wanted);
        }
        return MethodHandles.dropArguments(MethodHandles.dropArguments(target, own.size(), wanted.subList(end, wanted.size())), skip, wanted.subList(0, position));
    }

    public static MethodHandle arrayConstructor(Class<?> arrayClass) {
        MethodHandle make = find(Array.class, "newInstance", Object.class, Class.class, int.class);
        return make.bindTo(elementOf(arrayClass)).asType(MethodType.methodType(arrayClass, int.class));
    }

    public static MethodHandle arrayLength(Class<?> arrayClass) {
        elementOf(arrayClass);
        return find(Array.class, "getLength", int.class, Object.class).asType(MethodType.methodType(int.class, arrayClass));
    }

    private static Class<?> elementOf(Class<?> arrayClass) {
        if (!arrayClass.isArray()) {
            throw new IllegalArgumentException("not an array class: " + arrayClass.getName());
        }
        return arrayClass.getComponentType();
    }

    static MethodHandle find(Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
        try {
            return MethodHandles.lookup().findStatic(owner, name, MethodType.methodType(result, parameters));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }

    /** Returns the handle with further parameters, so that it has those of a list that begins with its own. */
    static MethodHandle extend(MethodHandle target, List<Class<?>> parameters) {
        int count = target.type().parameterCount();
        return MethodHandles.dropArguments(target.asFixedArity(), count, parameters.subList(count, parameters.size()));
    }

    static boolean isPrefix(List<Class<?>> prefix, List<Class<?>> list) {
        return prefix.size() <= list.size() && prefix.equals(list.subList(0, prefix.size()));
    }

    /** Returns the handle as one of the type (Object[])Object. */
    static MethodHandle spread(MethodHandle target) {
        return target.asFixedArity().asType(target.type().generic()).asSpreader(Object[].class, target.type().parameterCount());
    }

    public static MethodHandle tryFinally(MethodHandle target, MethodHandle cleanup) {
        Class<?> result = target.type().returnType();
        List<Class<?>> given = cleanup.type().parameterList();
        int leading = result == void.class ? 1 : 2;
        if (cleanup.type().returnType() != result || given.size() < leading || !Throwable.class.isAssignableFrom(given.get(0))
                || leading == 2 && given.get(1) != result || !isPrefix(given.subList(leading, given.size()), target.type().parameterList())) {
            throw new IllegalArgumentException("target and cleanup types must match: " + target.type() + " != " + cleanup.type());
        }
        MethodHandle whole = extend(cleanup, target.type().insertParameterTypes(0, given.subList(0, leading)).parameterList());
        whole = whole.asType(whole.type().changeParameterType(0, Throwable.class));

        MethodHandle afterThrow = dropReturn(leading == 1 ? whole : MethodHandles.collectArguments(whole, 1, zero(result)));
        MethodHandle rethrow = extend(MethodHandles.throwException(result, Throwable.class), afterThrow.type().parameterList());
        MethodHandle guarded = MethodHandles.catchException(target.asFixedArity(), Throwable.class, MethodHandles.foldArguments(rethrow, afterThrow));
        return MethodHandles.foldArguments(MethodHandles.insertArguments(whole, 0, (Object) null), guarded);
    }

    public static MethodHandle tableSwitch(MethodHandle fallback, MethodHandle[] targets) {
        MethodType type = fallback.type();
        MethodHandle[] cases = targets.clone();
        if (type.parameterCount() == 0 || type.parameterType(0) != int.class) {
            throw new IllegalArgumentException("Case actions must have int as leading parameter: " + type);
        } else if (cases.length == 0) {
            throw new IllegalArgumentException("Not enough cases: []");
        }
        for (MethodHandle target : cases) {
            if (target.type() != type) {
                throw new IllegalArgumentException("Case actions must have the same type: " + target.type() + " != " + type);
            }
        }
        return search(fallback, cases, -1, cases.length);
    }

    /** Builds a binary search over the cases from first to last, which the JIT compiler can inline. Those outside the array are the fallback. */
    private static MethodHandle search(MethodHandle fallback, MethodHandle[] cases, int first, int last) {
        if (first == last) {
            return first < 0 || first == cases.length ? fallback : cases[first];
        }
        int middle = first + (last - first + 1) / 2;
        MethodHandle isBelow = MethodHandles.insertArguments(find(Loops.class, "exceeds", boolean.class, int.class, int.class), 0, middle);
        return MethodHandles.guardWithTest(isBelow, search(fallback, cases, first, middle - 1).asFixedArity(), search(fallback, cases, middle, last).asFixedArity());
    }

    public static MethodHandle loop(MethodHandle[][] clauses) {
        return Loops.loop(clauses);
    }

    public static MethodHandle whileLoop(MethodHandle init, MethodHandle predicate, MethodHandle body) {
        return Loops.whileLoop(init, predicate, body, true);
    }

    public static MethodHandle doWhileLoop(MethodHandle init, MethodHandle body, MethodHandle predicate) {
        return Loops.whileLoop(init, predicate, body, false);
    }

    public static MethodHandle countedLoop(MethodHandle iterations, MethodHandle init, MethodHandle body) {
        return Loops.countedLoop(empty(iterations.type()), iterations, init, body);
    }

    public static MethodHandle countedLoop(MethodHandle start, MethodHandle end, MethodHandle init, MethodHandle body) {
        return Loops.countedLoop(start, end, init, body);
    }

    public static MethodHandle iteratedLoop(MethodHandle iterator, MethodHandle init, MethodHandle body) {
        return Loops.iteratedLoop(iterator, init, body);
    }
}
