// release: 11
// Private members that nestmates use are still private to reflection and to serialization, which calls
// writeObject only if it is private and lets a subclass inherit readResolve only if it is not.
package nest_members_stay_private;

import java.io.*;
import java.lang.reflect.Modifier;

public class Main {
    static class Account implements Serializable {
        private static final long serialVersionUID = 1;
        private int balance;

        private Account() { }

        private void writeObject(ObjectOutputStream out) throws IOException {
            System.out.println("writeObject");
            if (out != null) out.defaultWriteObject();
        }

        private Object readResolve() { return "resolved"; }
    }

    static class Savings extends Account {
        private static final long serialVersionUID = 1;
    }

    static Object copy(Object value) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    public static void main(String[] args) throws Exception {
        Account account = new Account();
        account.balance++;
        account.writeObject(null);
        System.out.println(account.readResolve());
        System.out.println(copy(account) + " " + copy(new Savings()).getClass().getSimpleName());
        System.out.println(Modifier.toString(Account.class.getDeclaredField("balance").getModifiers()) + " "
                + Modifier.toString(Account.class.getDeclaredConstructor().getModifiers()));
    }
}
