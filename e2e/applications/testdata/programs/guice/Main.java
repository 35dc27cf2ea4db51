package app;

import com.google.inject.*;
import com.google.inject.matcher.Matchers;

public class Main {
    public record Settings(String name) { }

    public static class Greeter {
        @Inject Settings settings;

        public String greet() { return "hello " + settings.name(); }
    }

    public static void main(String[] args) {
        Injector injector = Guice.createInjector(binder -> {
            binder.bind(Settings.class).toInstance(new Settings("guice"));
            binder.bindInterceptor(Matchers.subclassesOf(Greeter.class), Matchers.any(), call -> "[" + call.proceed() + "]");
        });
        System.out.println(injector.getInstance(Greeter.class).greet());
    }
}
