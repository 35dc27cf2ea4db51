// release: 16
// min-target: 8
// The canonical constructor's parameter names and annotations can be read by reflection, as JSON mappers do.
package record_parameter_names;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Constructor;
import java.lang.reflect.Parameter;

public class Main {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Key { String value(); }

    public record Implicit(@Key("id") long identifier, String... tags) { }
    public record Compact(double width, @Key("h") double height) { public Compact { } }

    public record Explicit(int count) {
        public Explicit(int count) { this.count = count; }
    }

    public static void main(String[] args) {
        for (Class<?> type : new Class<?>[] {Implicit.class, Compact.class, Explicit.class}) {
            for (Constructor<?> constructor : type.getConstructors()) {
                for (Parameter parameter : constructor.getParameters()) {
                    Key key = parameter.getAnnotation(Key.class);
                    System.out.println(type.getSimpleName() + " " + parameter.getName() + " " + parameter.isVarArgs() + " " + (key == null ? "-" : key.value()));
                }
            }
        }
    }
}
