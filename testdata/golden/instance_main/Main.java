// An instance main method gets the static one that older launchers look for.
// release 25; targets 7
public class Main {
    void main() {
        System.out.println("launched");
    }
}
