package app;

import java.util.List;
import org.apache.ibatis.annotations.*;
import org.apache.ibatis.datasource.pooled.PooledDataSource;
import org.apache.ibatis.mapping.Environment;
import org.apache.ibatis.session.*;
import org.apache.ibatis.transaction.jdbc.JdbcTransactionFactory;

public class Main {
    public record Book(int id, String title) { }

    public interface Books {
        @Update("create table book(id int, title varchar(20))") void create();

        @Insert("insert into book values (#{id}, #{title})") void add(Book book);

        @Select("select * from book") List<Book> all();

        default int count() { return all().size(); }
    }

    public static void main(String[] args) {
        var source = new PooledDataSource("org.hsqldb.jdbc.JDBCDriver", "jdbc:hsqldb:mem:shop", "sa", "");
        var configuration = new Configuration(new Environment("test", new JdbcTransactionFactory(), source));
        configuration.addMapper(Books.class);
        try (SqlSession session = new SqlSessionFactoryBuilder().build(configuration).openSession()) {
            Books books = session.getMapper(Books.class);
            books.create();
            books.add(new Book(1, "Emma"));
            System.out.println(books.all() + " " + books.count());
        }
    }
}
