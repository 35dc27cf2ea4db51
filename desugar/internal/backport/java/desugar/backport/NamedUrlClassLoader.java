package desugar.backport;

import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLStreamHandlerFactory;

/** An old URLClassLoader has no place for a name. */
@Changed(in = 9, of = URLClassLoader.class, onAndroid = 0)
class NamedUrlClassLoader extends URLClassLoader {
    static {
        registerAsParallelCapable(); // A subclass can register only if its superclass has.
    }

    private String loaderName;

    public NamedUrlClassLoader(String name, URL[] urls, ClassLoader parent) {
        super(urls, parent);
        loaderName = ClassLoaderMethods.checkedName(name);
    }

    public NamedUrlClassLoader(String name, URL[] urls, ClassLoader parent, URLStreamHandlerFactory factory) {
        super(urls, parent, factory);
        loaderName = ClassLoaderMethods.checkedName(name);
    }

    /** A subclass may call these constructors as well. They are not public here, so they alone do not bring this class in. */
    NamedUrlClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    NamedUrlClassLoader(URL[] urls, ClassLoader parent, URLStreamHandlerFactory factory) {
        super(urls, parent, factory);
    }

    NamedUrlClassLoader(URL[] urls) {
        super(urls);
    }

    @Override
    public String getName() {
        return loaderName;
    }
}
