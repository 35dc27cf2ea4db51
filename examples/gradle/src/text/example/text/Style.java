package example.text;

public interface Style {
    String apply(String text);

    default Style then(Style next) {
        return text -> next.apply(apply(text));
    }

    static Style suffix(String suffix) {
        return text -> text + suffix;
    }
}
