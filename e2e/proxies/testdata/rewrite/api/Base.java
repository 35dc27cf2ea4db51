package api;

public interface Base {
    default String replaced() { return "base"; }
    default String inherited() { return "inherited"; }
}
