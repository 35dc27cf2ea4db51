package desugar.backport;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks code that gives a member of the JDK the behaviour that it got in a later release. It serves the
 * classes that were compiled for that release or a newer one, and are lowered to an older one.
 * On a class it applies to each public method, and a method's own annotation overrides the elements that it names.
 *
 * <p>In a {@link Backports container}, a method is matched with its member as a backport is. Its name may
 * end in an underscore and a word, to tell it from another with the same parameters.
 *
 * <ul>
 *   <li>An instance method's code gets every receiver, so it must heed overrides itself. It does not serve a super call.
 *   <li>A constructor's code is called {@code create}, and does not serve a subclass.
 *   <li>Code that is {@link InPlace} serves those too.
 *   <li>For a type that older classes gained as a supertype, {@code isInstance} and {@code cast} take the place of
 *       the instructions. {@code adapt} gives an object that really has the type, for code that is not lowered,
 *       and {@code restore} undoes that. Each takes an {@code Object}.
 * </ul>
 *
 * <p>A class that is no container extends the JDK's, and becomes the superclass of those that call one of its public constructors.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@interface Changed {
    /** The releases that changed the member. */
    int[] in() default {};

    /** The classes that have the member. */
    Class<?>[] of() default {};

    /** The newest of the releases that matters on Android, whose library has its own history. */
    int onAndroid() default Integer.MAX_VALUE;

    /** The oldest target on which the change can matter. One that serves a support class matters only where that is offered. */
    int downTo() default 5;

    /**
     * The method's code is spliced in where the member is used, so it needs no class of its own. It is one call of the member,
     * of an overload or of a class here that is no container. Each argument is a parameter, a small number or a call of such a class.
     */
    @Target({ElementType.TYPE, ElementType.METHOD})
    @interface InPlace {}

    /** This last parameter is not the member's. It gets the release that the caller was compiled for. */
    @Target(ElementType.PARAMETER)
    @interface Release {}

    /** A call is left alone if this regular expression is a constant that means the same on the target. */
    @Target(ElementType.PARAMETER)
    @interface Regex {}

    /** A call is left alone if this regular expression is a constant that cannot match an empty text. */
    @Target(ElementType.PARAMETER)
    @interface Separator {}

    /** A call is left alone if this pattern of a {@code DateTimeFormatter} is a constant that means the same on the target. */
    @Target(ElementType.PARAMETER)
    @interface DatePattern {}

    /** Only a call where this is the constant is changed. */
    @Target(ElementType.PARAMETER)
    @interface OfText {
        String value();
    }

    /** Only a call where the verifier knows this to be of one of the classes is changed. */
    @Target(ElementType.PARAMETER)
    @interface OfType {
        Class<?>[] value();
    }

    /** Only a class that names one of these classes is changed. */
    @Target(ElementType.TYPE)
    @interface NamesType {
        Class<?>[] value();
    }

    /** Only a class that makes a {@code StringBuilder} or {@code StringBuffer} an element or a key is changed. */
    @Target(ElementType.TYPE)
    @interface HoldsBuilders {}

    /** This also changes a class that casts to a builder, or has a type variable that extends {@code Comparable}. */
    @Target(ElementType.TYPE)
    @interface MayHoldBuilders {}
}
