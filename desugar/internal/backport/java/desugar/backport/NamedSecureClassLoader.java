package desugar.backport;

import java.security.SecureClassLoader;

/** An old SecureClassLoader has no place for a name. */
@Changed(in = 9, of = SecureClassLoader.class, onAndroid = 0)
class NamedSecureClassLoader extends SecureClassLoader {
    static {
        registerAsParallelCapable(); // A subclass can register only if its superclass has.
    }

    private String loaderName;

    public NamedSecureClassLoader(String name, ClassLoader parent) {
        super(parent);
        loaderName = ClassLoaderMethods.checkedName(name);
    }

    /** A subclass may call these constructors as well. They are not public here, so they alone do not bring this class in. */
    NamedSecureClassLoader(ClassLoader parent) {
        super(parent);
    }

    NamedSecureClassLoader() {}

    @Override
    public String getName() {
        return loaderName;
    }
}
