// A record gets its own toString, hashCode and equals, and a superclass that the target has.
// release 17; targets 7
public class Main {
    record Point(double x, String label) {}

    public static void main(String[] args) {
        Point point = new Point(1.5, "a");
        System.out.println(point);
        System.out.println(point.equals(new Point(1.5, "a")));
    }
}
