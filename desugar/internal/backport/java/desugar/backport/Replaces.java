package desugar.backport;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a support class: one under {@code desugar.runtime} that takes the place of a class of the JDK.
 * A class that is nested in it takes the place of the JDK's nested class of the same name.
 *
 * <p>Any source may name such a class by either of its two names. Both become the JDK's name on a target
 * that has the class, and the support class's name on any other.
 */
@Target(ElementType.TYPE)
public @interface Replaces {
    Class<?> value();

    /** The oldest target on which the class links without a replacement library. Below 8, dex gets the class too. */
    int downTo() default 8;
}
