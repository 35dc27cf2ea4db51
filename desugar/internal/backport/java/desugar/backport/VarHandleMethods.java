package desugar.backport;

import java.lang.invoke.VarHandle;

/** Before Java 16, the JDK has no handle with exact behaviour. */
@Backports(VarHandle.class)
final class VarHandleMethods {
    public static boolean hasInvokeExactBehavior(VarHandle self) {
        return false;
    }

    public static VarHandle withInvokeBehavior(VarHandle self) {
        return self;
    }
}
