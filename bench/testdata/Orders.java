/** The Java 21 input is many renamed copies of this class. */
class Orders {
    enum State { OPEN, PAID, SENT }
    sealed interface Item permits Book, Fee, Bundle {}
    record Book(String title, int pages, double price) implements Item {}
    record Fee(long cents, boolean taxed) implements Item {}
    record Bundle(Item first, Item second) implements Item {}
    record Order(long id, State state, java.util.List<Item> items) {}

    static double price(Item item) {
        return switch (item) {
            case Book book when book.pages() > 500 -> book.price() + 2;
            case Book book -> book.price();
            case Fee(long cents, boolean taxed) -> cents / (taxed ? 80.0 : 100.0);
            case Bundle(Item first, Item second) -> price(first) + price(second);
        };
    }

    static String describe(Object value) {
        return switch (value) {
            case null -> "nothing";
            case Bundle(Book(var title, var pages, var price), Fee fee) -> title + " of " + pages + " pages at " + price + " and " + fee;
            case Order order -> "order " + order.id() + " is " + describe(order.state());
            case String text when text.isEmpty() -> "blank";
            default -> "an unknown " + value;
        };
    }

    static String describe(State state) {
        return switch (state) {
            case OPEN -> "open";
            case State other when other.ordinal() > 1 -> "gone";
            case State other -> "waiting as " + other;
        };
    }

    static Runnable printer(Order order) {
        return () -> System.out.println(describe(order) + ": " + price(order.items().get(0)));
    }
}
