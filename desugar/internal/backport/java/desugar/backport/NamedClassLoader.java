package desugar.backport;

/** An old ClassLoader has no place for a name. */
@Changed(in = 9, of = ClassLoader.class, onAndroid = 0)
class NamedClassLoader extends ClassLoader {
    static {
        registerAsParallelCapable(); // A subclass can register only if its superclass has.
    }

    private String loaderName;

    public NamedClassLoader(String name, ClassLoader parent) {
        super(parent);
        loaderName = ClassLoaderMethods.checkedName(name);
    }

    /** A subclass may call these constructors as well. They are not public here, so they alone do not bring this class in. */
    NamedClassLoader(ClassLoader parent) {
        super(parent);
    }

    NamedClassLoader() {}

    @Override
    public String getName() {
        return loaderName;
    }
}
