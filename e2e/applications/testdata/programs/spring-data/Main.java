package app;

import jakarta.persistence.*;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;

@SpringBootApplication
@EnableJpaRepositories(considerNestedRepositories = true)
public class Main {
    @Embeddable
    public record Price(int cents, String currency) { }

    @Entity(name = "Book")
    public static class Book {
        @Id @GeneratedValue Long id;
        String title;
        Price price;
    }

    public record Title(String title) { }

    public interface Books extends JpaRepository<Book, Long> {
        List<Title> findByPriceCentsLessThan(int cents);

        default Price firstPrice() { return findAll().get(0).price; }
    }

    public static void main(String[] args) {
        try (var context = SpringApplication.run(Main.class, "--spring.main.banner-mode=off", "--logging.level.root=off")) {
            Books books = context.getBean(Books.class);
            Book book = new Book();
            book.title = "Emma";
            book.price = new Price(700, "EUR");
            books.save(book);
            System.out.println(books.findByPriceCentsLessThan(1000) + " " + books.firstPrice());
        }
    }
}
