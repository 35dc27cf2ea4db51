package hidden_interface_initialised.lib;

public class Api {
    public interface Visible extends Hidden { }
    public interface Task extends HiddenTask { void run(); }
}

class Token {
    Token(String owner) { System.out.println("initialising " + owner); }
}

interface Hidden {
    Token TOKEN = new Token("Hidden");
    default String greet() { return "hello"; }
}

interface HiddenTask {
    Token TOKEN = new Token("HiddenTask");
    default void unused() { }
}
