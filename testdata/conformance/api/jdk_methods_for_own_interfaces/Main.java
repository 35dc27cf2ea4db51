// release: 21
// A class implements its own interface's method by inheriting one that the JDK only gained later.
package jdk_methods_for_own_interfaces;

import java.io.*;
import java.util.*;

public class Main {
    interface Ends<T> { T getFirst(); T getLast(); }
    interface Whole { byte[] readAllBytes() throws IOException; }

    static class Line extends ArrayList<String> implements Ends<String> {
        @Override public String getLast() { return "own last"; }
    }

    abstract static class Partial extends ByteArrayInputStream implements Whole {
        Partial() { super(new byte[5]); }
    }

    public static void main(String[] args) throws IOException {
        Line line = new Line();
        line.add("first");
        Ends<String> ends = line;
        List<String> list = line;
        System.out.println(ends.getFirst() + ", " + ends.getLast() + ", " + list.getFirst() + ", " + list.getLast());
        Whole whole = new Partial() { };
        System.out.println(whole.readAllBytes().length);
    }
}
