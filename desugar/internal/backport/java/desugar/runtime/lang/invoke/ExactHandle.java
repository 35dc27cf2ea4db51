package desugar.runtime.lang.invoke;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.invoke.WrongMethodTypeException;

/** Lets only the call sites of exactly the right type through to another handle. */
final class ExactHandle extends VarHandle {
    private final VarHandle target;

    private ExactHandle(VarHandle target) {
        super(target.varType, target.coordinates, target.supportedModes);
        this.target = target;
    }

    static VarHandle of(VarHandle target) {
        return new ExactHandle(target);
    }

    static void check(VarHandle handle, int mode, MethodType site) {
        MethodType declared = handle.accessModeType(BoxedAccess.mode(mode));
        if (site != declared) {
            throw new WrongMethodTypeException("handle's method type " + declared + " but found " + site);
        }
    }

    @Override
    public VarHandle link(long site, MethodType type) {
        check(target, Sites.modeOf(site), type);
        return target.link(site, type);
    }

    @Override
    public Object invoke(int mode, MethodType type, Object[] arguments) throws Throwable {
        check(target, mode, type);
        return target.invoke(mode, type, arguments);
    }

    @Override
    public boolean isAccessModeSupported(AccessMode mode) {
        return target.isAccessModeSupported(mode);
    }

    @Override
    public MethodHandle toMethodHandle(AccessMode mode) {
        return target.toMethodHandle(mode);
    }

    @Override
    public boolean hasInvokeExactBehavior() {
        return true;
    }

    @Override
    public VarHandle withInvokeExactBehavior() {
        return this;
    }

    @Override
    public VarHandle withInvokeBehavior() {
        return target;
    }
}
