package desugar.backport;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a container: a class of static methods, without state, that the generator takes apart.
 * Whatever calls one of its methods gets a copy of that method.
 *
 * <p>Each public method is the backport of a member of the named classes, found by its signature:
 *
 * <ul>
 *   <li>a static method has the same signature;
 *   <li>an instance method's backport takes the receiver first, which is never null. It is the
 *       method's default: it runs for a receiver whose class lacks the method, and for a super call;
 *   <li>a static field's backport has the field's name and no parameters;
 *   <li>a constructor's backport is called {@code construct}, and gives the one argument of an older
 *       constructor. A last parameter that is a {@code Throwable} becomes the cause;
 *   <li>where no such argument will do, it is called {@code create} and gives the object. That cannot serve a subclass;
 *   <li>where an older constructor takes the leading arguments, it may be called {@code initialize}. It gets the object from the
 *       longest such constructor, and all arguments. It serves a subclass too, and runs only on a JVM that lacks the newer constructor.
 * </ul>
 */
@Target(ElementType.TYPE)
@interface Backports {
    Class<?>[] value() default {};

    /**
     * This last parameter is not the member's. It gets the {@code MethodHandles.Lookup} of the calling class.
     * The backport then runs on every JVM and for every receiver, since any other way to the member would change its caller.
     */
    @Target(ElementType.PARAMETER)
    @interface Caller {}
}
