package desugar.backport;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Serves code that invokes a backported method through reflection. */
final class ReflectedMembers {
    /** A static bridge stands for an instance method, and takes the receiver first. */
    static Object[] argumentsOf(Method method, Object receiver, Object[] arguments) {
        if (!method.isBridge() || !Modifier.isStatic(method.getModifiers())) {
            return arguments;
        }
        receiver.getClass(); // Method.invoke throws for a null receiver.
        Object[] all = new Object[arguments == null ? 1 : arguments.length + 1];
        all[0] = receiver;
        if (arguments != null) {
            System.arraycopy(arguments, 0, all, 1, arguments.length);
        }
        return all;
    }
}
