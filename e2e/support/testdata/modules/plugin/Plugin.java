package modules.plugin;

import java.util.function.Supplier;

public class Plugin implements Supplier<String> {
    @Override
    public String get() {
        Module self = getClass().getModule(), base = Object.class.getModule();
        return self.getName() + " " + self.addUses(Runnable.class).canUse(Runnable.class) + " " + self.addExports("hidden", base).isExported("hidden", base);
    }

    public static class Factory {
        public static Supplier<String> provider() {
            return () -> "from a method";
        }
    }
}
