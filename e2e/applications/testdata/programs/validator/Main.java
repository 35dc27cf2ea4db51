package app;

import jakarta.validation.*;
import jakarta.validation.constraints.*;
import java.util.List;

public class Main {
    public record Order(@NotBlank String item, @Min(1) int count, List<@Email String> contacts) { }

    public static void main(String[] args) {
        try (ValidatorFactory factory = Validation.buildDefaultValidatorFactory()) {
            factory.getValidator().validate(new Order(" ", 0, List.of("nobody"))).stream()
                .map(violation -> violation.getPropertyPath() + " " + violation.getMessage()).sorted().forEach(System.out::println);
        }
    }
}
