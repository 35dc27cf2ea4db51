package desugar.runtime.lang.invoke;

import desugar.backport.Replaces;

@Replaces(java.lang.invoke.MethodHandles.Lookup.ClassOption.class)
public enum LookupClassOption {
    NESTMATE,
    STRONG
}
