package receiver_parameter_collisions.lib;

public interface Node {
    default String name() { return "default name"; }
    static String name(Node node) { return "static name"; }

    default String join() { return "default join of none"; }
    default String join(Node other) { return "default join of one"; }
    static String join(Node left, Node right) { return "static join"; }
}
