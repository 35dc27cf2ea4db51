package app;

import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.sqlobject.SqlObjectPlugin;
import org.jdbi.v3.sqlobject.config.RegisterConstructorMapper;
import org.jdbi.v3.sqlobject.customizer.BindMethods;
import org.jdbi.v3.sqlobject.statement.*;

public class Main {
    public record Book(int id, String title) { }

    public interface Books {
        @SqlUpdate("insert into book values (:id, :title)") void add(@BindMethods Book book);

        @SqlQuery("select * from book") @RegisterConstructorMapper(Book.class) List<Book> all();

        default int count() { return all().size(); }
    }

    public static void main(String[] args) {
        Jdbi.create("jdbc:h2:mem:shop").installPlugin(new SqlObjectPlugin()).useHandle(handle -> {
            handle.execute("create table book(id int, title varchar(20))");
            Books books = handle.attach(Books.class);
            books.add(new Book(1, "Emma"));
            System.out.println(books.all() + " " + books.count());
        });
    }
}
