// A type that javac inferred and the target lacks gives way to one that it has.
// release 21; targets 7
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

public class Main {
    public static void main(String[] args) {
        List<String> list = new ArrayList<>();
        Deque<String> deque = new ArrayDeque<>();
        var queue = args.length > 0 ? list : deque;
        queue.add("item");
        System.out.println(queue.size());
    }
}
