package desugar.backport;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/** The loops of MethodHandles. Each is a general loop of clauses, which Java 8 runs with its variables boxed in an array. */
final class Loops {
    private static final int INIT = 0;
    private static final int STEP = 1;
    private static final int PREDICATE = 2;
    private static final int FINISH = 3;

    private Loops() {}

    static MethodHandle loop(MethodHandle[]... given) {
        try {
            return (MethodHandle) MethodHandles.class.getMethod("loop", MethodHandle[][].class).invoke(null, (Object) given);
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException ? (RuntimeException) e.getCause() : new IllegalStateException(e.getCause());
        } catch (ReflectiveOperationException beforeJava9) {
            return ofClauses(clausesOf(given));
        }
    }

    private static List<MethodHandle[]> clausesOf(MethodHandle[][] given) {
        require(given != null && given.length > 0, "null or no clauses passed");
        List<MethodHandle[]> clauses = new ArrayList<>();
        for (MethodHandle[] clause : given) {
            require(clause != null, "null clauses are not allowed");
            require(clause.length <= 4, "All loop clauses must be represented as MethodHandle arrays with at most 4 elements.");
            if (Collections.frequency(Arrays.asList(clause), null) < clause.length) {
                clauses.add(Arrays.copyOf(clause, 4));
            }
        }
        return clauses;
    }

    private static MethodHandle ofClauses(List<MethodHandle[]> clauses) {
        List<Class<?>> variables = new ArrayList<>();
        int[] slots = new int[clauses.size()];
        Class<?> result = null;
        boolean hasPredicate = false;
        for (int i = 0; i < slots.length; i++) {
            MethodHandle[] clause = clauses.get(i);
            Class<?> variable = resultOf(clause[INIT] != null ? clause[INIT] : clause[STEP]);
            require(clause[STEP] == null || resultOf(clause[STEP]) == variable, "clause " + i + ": init and step return types must match");
            slots[i] = variable == void.class ? -1 : variables.size();
            if (variable != void.class) {
                variables.add(variable);
            }
            require(clause[PREDICATE] == null || resultOf(clause[PREDICATE]) == boolean.class, "predicates must have boolean return type");
            hasPredicate |= clause[PREDICATE] != null;
            if (clause[FINISH] != null) {
                require(result == null || result == resultOf(clause[FINISH]), "found non-identical finalizer return types");
                result = resultOf(clause[FINISH]);
            }
        }
        require(hasPredicate, "no predicate found");
        MethodType type = MethodType.methodType(result == null ? void.class : result, parametersOf(clauses, variables));
        MethodType whole = type.insertParameterTypes(0, variables);
        whole.appendParameterTypes(MethodHandle.class); // It throws if no handle can have so many parameters.

        MethodHandle[][] spread = new MethodHandle[slots.length][4];
        int[][] arities = new int[slots.length][4];
        for (int i = 0; i < slots.length; i++) {
            MethodHandle[] clause = clauses.get(i);
            clause[INIT] = clause[INIT] != null ? clause[INIT] : Combinators.zero(resultOf(clause[STEP]));
            clause[FINISH] = clause[FINISH] != null ? clause[FINISH] : Combinators.zero(type.returnType());
            for (int part = INIT; part <= FINISH; part++) {
                if (clause[part] != null) {
                    requirePrefix(clause[part], (part == INIT ? type : whole).parameterList());
                    spread[i][part] = Combinators.spread(clause[part]);
                    arities[i][part] = clause[part].type().parameterCount();
                }
            }
        }
        MethodHandle run = Combinators.find(Loops.class, "run", Object.class, MethodHandle[][].class, int[][].class, int[].class, int.class, Object[].class);
        return MethodHandles.insertArguments(run, 0, spread, arities, slots, variables.size()).asCollector(Object[].class, type.parameterCount()).asType(type);
    }

    /** The loop takes the longest list that any handle has after the variables. */
    private static List<Class<?>> parametersOf(List<MethodHandle[]> clauses, List<Class<?>> variables) {
        List<Class<?>> longest = Collections.emptyList();
        for (MethodHandle[] clause : clauses) {
            for (int part = INIT; part <= FINISH; part++) {
                longest = longer(longest, parametersAfter(clause[part], part == INIT ? 0 : variables.size()));
            }
        }
        return longest;
    }

    static Object run(MethodHandle[][] clauses, int[][] arities, int[] slots, int variableCount, Object[] arguments) throws Throwable {
        Object[] state = new Object[variableCount + arguments.length];
        System.arraycopy(arguments, 0, state, variableCount, arguments.length);
        for (int i = 0; i < slots.length; i++) {
            store(state, slots[i], call(clauses[i][INIT], arities[i][INIT], arguments));
        }
        for (;;) {
            for (int i = 0; i < slots.length; i++) {
                MethodHandle[] clause = clauses[i];
                if (clause[STEP] != null) {
                    store(state, slots[i], call(clause[STEP], arities[i][STEP], state));
                }
                if (clause[PREDICATE] != null && Boolean.FALSE.equals(call(clause[PREDICATE], arities[i][PREDICATE], state))) {
                    return call(clause[FINISH], arities[i][FINISH], state);
                }
            }
        }
    }

    /** A handle may leave out the last parameters. */
    private static Object call(MethodHandle spread, int arity, Object[] values) throws Throwable {
        Object[] taken = arity == values.length ? values : Arrays.copyOf(values, arity);
        return (Object) spread.invokeExact(taken);
    }

    private static void store(Object[] state, int slot, Object value) {
        if (slot >= 0) {
            state[slot] = value;
        }
    }

    static MethodHandle whileLoop(MethodHandle init, MethodHandle predicate, MethodHandle body, boolean testsFirst) {
        Class<?> predicateResult = predicate.type().returnType();
        int variables = variableCountOf(body);
        require(predicateResult == boolean.class, "loop predicate must return boolean");
        requirePrefix(predicate, body.type().parameterList());
        checkInit(init, body, parametersAfter(body, variables));
        MethodHandle[] test = {null, null, predicate, finishOf(body)};
        MethodHandle[] step = {init, body};
        return testsFirst ? loop(test, step) : loop(step, test);
    }

    static MethodHandle countedLoop(MethodHandle start, MethodHandle end, MethodHandle init, MethodHandle body) {
        require(start.type().returnType() == int.class & end.type().returnType() == int.class, "start/end function must return int");
        int variables = variableCountOf(body);
        require(body.type().parameterCount() > variables && body.type().parameterType(variables) == int.class, "the body must take the counter: " + body.type());
        List<Class<?>> parameters = parametersAfter(body, variables + 1);
        parameters = parameters.isEmpty() ? end.type().parameterList() : parameters;
        requirePrefix(start, parameters);
        requirePrefix(end, parameters);
        checkInit(init, body, parameters);

        // The variables are the limit, the body's own and the counter.
        List<Class<?>> own = body.type().parameterList().subList(0, variables);
        MethodHandle exceeds = MethodHandles.dropArguments(Combinators.find(Loops.class, "exceeds", boolean.class, int.class, int.class), 1, own);
        MethodHandle increment = MethodHandles.dropArguments(Combinators.find(Loops.class, "increment", int.class, int.class), 0, own);
        return loop(new MethodHandle[] {end, null, exceeds, afterLimit(finishOf(body))}, new MethodHandle[] {init, afterLimit(body)}, new MethodHandle[] {start, afterLimit(increment)});
    }

    private static MethodHandle afterLimit(MethodHandle handle) {
        return MethodHandles.dropArguments(handle, 0, int.class);
    }

    static MethodHandle iteratedLoop(MethodHandle iterator, MethodHandle init, MethodHandle body) {
        int variables = variableCountOf(body);
        require(body.type().parameterCount() > variables, "the body must take the element: " + body.type());
        List<Class<?>> parameters = parametersAfter(body, variables + 1);
        if (iterator == null) {
            Class<?> iterable = parameters.isEmpty() ? Iterable.class : parameters.get(0);
            require(Iterable.class.isAssignableFrom(iterable), "inferred first loop argument must inherit from Iterable: " + iterable);
            iterator = Combinators.find(Loops.class, "iterator", Iterator.class, Iterable.class).asType(MethodType.methodType(Iterator.class, iterable));
        }
        require(Iterator.class.isAssignableFrom(resultOf(iterator)), "iteratedLoop first argument must have Iterator return type");
        parameters = parameters.isEmpty() ? iterator.type().parameterList() : parameters;
        requirePrefix(iterator, parameters);
        checkInit(init, body, parameters);

        // The variables are the iterator and the body's own.
        MethodHandle next = Combinators.find(Loops.class, "next", Object.class, Iterator.class);
        MethodHandle step = MethodHandles.filterArguments(body, variables, next.asType(next.type().changeReturnType(body.type().parameterType(variables))));
        MethodHandle hasNext = Combinators.find(Loops.class, "hasNext", boolean.class, Iterator.class);
        hasNext = MethodHandles.dropArguments(hasNext, 0, body.type().parameterList().subList(0, variables));
        MethodHandle first = iterator.asFixedArity().asType(iterator.type().changeReturnType(Iterator.class));
        return loop(new MethodHandle[] {first, null, Combinators.move(hasNext, variables, 1, 0), MethodHandles.dropArguments(finishOf(body), 0, Iterator.class)},
                new MethodHandle[] {init, Combinators.move(step, variables, 1, 0)});
    }

    /** A body that has a result takes it again as its first parameter. */
    private static int variableCountOf(MethodHandle body) {
        Class<?> variable = body.type().returnType();
        require(variable == void.class || body.type().parameterCount() > 0 && body.type().parameterType(0) == variable, "the body must take its result first: " + body.type());
        return variable == void.class ? 0 : 1;
    }

    private static void checkInit(MethodHandle init, MethodHandle body, List<Class<?>> parameters) {
        if (init != null) {
            require(resultOf(init) == resultOf(body), "loop initializer must match: " + init.type() + " != " + body.type());
            requirePrefix(init, parameters);
        }
    }

    private static MethodHandle finishOf(MethodHandle body) {
        return resultOf(body) == void.class ? Combinators.zero(void.class) : MethodHandles.identity(resultOf(body));
    }

    private static Class<?> resultOf(MethodHandle handle) {
        return handle == null ? void.class : handle.type().returnType();
    }

    private static List<Class<?>> parametersAfter(MethodHandle handle, int skipped) {
        int count = handle == null ? 0 : handle.type().parameterCount();
        return count <= skipped ? Collections.<Class<?>>emptyList() : handle.type().parameterList().subList(skipped, count);
    }

    private static List<Class<?>> longer(List<Class<?>> one, List<Class<?>> other) {
        return other.size() > one.size() ? other : one;
    }

    private static void requirePrefix(MethodHandle handle, List<Class<?>> parameters) {
        require(Combinators.isPrefix(handle.type().parameterList(), parameters), "the parameters of " + handle.type() + " must begin " + parameters);
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }

    // The loops call these through handles.

    static boolean exceeds(int limit, int value) {
        return limit > value;
    }

    static int increment(int counter) {
        return counter + 1;
    }

    static Iterator<?> iterator(Iterable<?> iterable) {
        return iterable.iterator();
    }

    static boolean hasNext(Iterator<?> iterator) {
        return iterator.hasNext();
    }

    static Object next(Iterator<?> iterator) {
        return iterator.next();
    }
}
