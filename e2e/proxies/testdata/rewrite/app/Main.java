package app;

import api.*;
import java.io.*;
import java.lang.reflect.*;
import lib.Library;

/** Prints the same with any proxies, but for the last line, which names those that were generated. */
public class Main {
    interface Hidden { default String secret() { return "secret"; } }
    public interface Unexported { String name(); }
    interface Step { Object run() throws Throwable; }

    static class Handler implements InvocationHandler, Serializable {
        private static final long serialVersionUID = 1;
        public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            return method.isDefault() ? InvocationHandler.invokeDefault(proxy, method, arguments) : "<" + method.getName() + ">";
        }
    }

    static final Handler HANDLER = new Handler();
    static String generated = "generated:";

    static void show(String what, Step step) {
        try {
            System.out.println(what + ": " + step.run());
        } catch (Throwable e) {
            System.out.println(what + ": " + e.getClass().getName());
        }
    }

    static Object note(String what, Object proxy) {
        if (proxy.getClass().getName().contains("$$Proxy")) generated += " " + what;
        show(what, () -> proxy + " " + Library.isProxy(proxy.getClass()) + " " + (Library.handlerOf().ask(proxy) == HANDLER));
        return proxy;
    }

    public static void main(String[] args) throws Throwable {
        ClassLoader loader = Main.class.getClassLoader();
        Api api = (Api) note("library", Library.create(loader, HANDLER, Api.class));
        note("reference", Library.factory().make(loader, new Class<?>[] {Api.class}, HANDLER));
        Other pair = (Other) note("pair", Library.create(loader, HANDLER, Api.class, Other.class));
        note("reversed", Library.create(loader, HANDLER, Other.class, Api.class));
        note("unlisted", Library.create(loader, HANDLER, Other.class));
        note("none", Library.create(loader, HANDLER));
        Api foreign = (Api) note("loader", Library.create(new ClassLoader(loader) {}, HANDLER, Api.class));
        Hidden hidden = (Hidden) note("hidden", Proxy.newProxyInstance(loader, new Class<?>[] {Hidden.class}, HANDLER));
        note("unexported", Proxy.newProxyInstance(loader, new Class<?>[] {Unexported.class}, HANDLER));
        note("jdk", Library.create(loader, HANDLER, Runnable.class));

        show("defaults", () -> api.greet(2, "!") + api.replaced() + api.inherited() + pair.other() + hidden.secret());
        show("the JDK's default", () -> foreign.greet(2, "!"));
        show("checked", api::fail);
        show("null handler", () -> Library.create(loader, null, Api.class));
        show("null interface", () -> Library.create(loader, HANDLER, (Class<?>) null));
        show("null loader", () -> Library.create(null, HANDLER, Api.class));
        show("twice", () -> Library.create(loader, HANDLER, Api.class, Api.class));
        show("no proxy", () -> Library.isProxy(String.class) + " " + Library.isProxy(Proxy.class) + " " + Library.isProxy(int.class));
        show("null class", () -> Library.isProxy(null));
        show("no handler", () -> Proxy.getInvocationHandler("text"));
        show("handler of null", () -> Proxy.getInvocationHandler(null));

        Method greet = Api.class.getMethod("greet", long.class, String.class);
        show("widened", () -> Library.runDefault(api, greet, 2, null));
        show("too few", () -> Library.runDefault(api, greet, 2L));
        show("null arguments", () -> Library.runDefault(api, greet, (Object[]) null));
        show("wrong type", () -> Library.runDefault(api, greet, "2", "!"));
        show("null primitive", () -> Library.runDefault(api, greet, null, "!"));
        show("abstract", () -> Library.runDefault(api, Api.class.getMethod("name")));
        show("of Object", () -> Library.runDefault(api, Object.class.getMethod("toString")));
        show("overridden", () -> Library.runDefault(api, Base.class.getMethod("replaced")));
        show("not implemented", () -> Library.runDefault(api, Other.class.getMethod("other")));
        show("inaccessible", () -> Library.runDefault(hidden, Hidden.class.getMethod("secret")));
        show("not a proxy", () -> Library.runDefault((Api) () -> "lambda", greet, 2L, "!"));
        show("null proxy", () -> Library.runDefault(null, greet, 2L, "!"));
        show("null method", () -> Library.runDefault(api, null));

        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(stream)) {
            out.writeObject(api);
        }
        show("stream", () -> java.util.Arrays.hashCode(stream.toByteArray()));
        show("read", () -> ((Api) new ObjectInputStream(new ByteArrayInputStream(stream.toByteArray())).readObject()).name());
        System.out.println(generated);
    }
}
