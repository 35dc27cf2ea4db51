// The host keeps its default serialVersionUID, and the lambda a serial form that the target has.
// release 8; targets 7
import java.io.ObjectStreamClass;
import java.io.Serializable;

public class Main implements Serializable {
    public static void main(String[] args) {
        long uid = ObjectStreamClass.lookup(Main.class).getSerialVersionUID();
        Runnable print = (Runnable & Serializable) () -> System.out.println(uid);
        print.run();
    }
}
