package library;

public class OnlyNewer implements Ways.Way {
    @Override
    public Object describe(Class<?> type) {
        return type.isRecord();
    }
}
