package shop;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@SpringBootApplication
@ConfigurationPropertiesScan
public class Shop {
    @ConfigurationProperties("shop")
    record Settings(String name, int price) { }

    record Order(String item, int count) {
        Order {
            if (count < 1) {
                throw new IllegalArgumentException("nothing is ordered");
            }
        }
    }

    record Receipt(String shop, String item, int total) { }

    @RestController
    static class Counter {
        private final Settings settings;
        private final Shop shop;

        Counter(Settings settings, Shop shop) {
            this.settings = settings;
            this.shop = shop;
        }

        @PostMapping("/order")
        Receipt order(@RequestBody Order order) {
            return new Receipt(settings.name(), order.item(), order.count() * settings.price());
        }

        /** Only a subclass that Spring generates at run time makes both calls give the same object. */
        @GetMapping("/same")
        boolean isSame() {
            return shop.ledger() == shop.ledger();
        }
    }

    @Bean
    StringBuilder ledger() {
        return new StringBuilder();
    }

    public static void main(String[] args) {
        var context = SpringApplication.run(Shop.class, args);
        System.out.println("port " + context.getEnvironment().getProperty("local.server.port"));
    }
}
