package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/desugar/internal/jvmtest/toolchain"
)

const oneClassSource = `public class One {
    public static void main(String[] args) throws Exception {
        java.util.concurrent.Callable<Integer> count = () -> args.length;
        Runnable newline = System.out::println;
        System.out.print(count.call());
        newline.run();
    }
}
`

func oneClass(scratch string) (input, error) {
	jar, err := compile(8, scratch, "One", oneClassSource)
	return input{label: "one class", jars: []string{jar}}, err
}

//go:embed testdata/Orders.java
var ordersSource string

func java21(scratch string) (input, error) {
	const copies = 300
	var source strings.Builder
	for i := range copies {
		source.WriteString(strings.ReplaceAll(ordersSource, "Orders", "Orders"+strconv.Itoa(i)))
	}
	jar, err := compile(25, scratch, "Java21", source.String(), "--release", "21")
	return input{label: "Java 21 records and switches", jars: []string{jar}}, err
}

const shopSource = `package shop;
import org.springframework.boot.*;
@org.springframework.boot.autoconfigure.SpringBootApplication
public class Shop {
    @org.springframework.context.annotation.Bean
    CommandLineRunner runner() { return args -> System.out.println("open"); }
    public static void main(String[] args) { SpringApplication.run(Shop.class, args); }
}
`

// springBoot lays an application out as Spring Boot does, with its libraries stored.
func springBoot(scratch string) (input, error) {
	loader, errLoader := toolchain.Jar("spring-boot-loader")
	libraries, errLibraries := findAll(toolchain.Jar, "spring-boot", "spring-boot-autoconfigure",
		"spring-aop", "spring-beans", "spring-context", "spring-core", "spring-expression", "spring-jcl")
	if err := cmp.Or(errLoader, errLibraries); err != nil {
		return input{}, err
	}
	shop, err := compile(8, scratch, "Shop", shopSource, "-cp", classpath(libraries))
	if err != nil {
		return input{}, err
	}
	root := filepath.Join(scratch, "boot")
	jar, lib := root+".jar", filepath.Join(root, "BOOT-INF/lib")
	if err := os.MkdirAll(lib, 0o777); err != nil {
		return input{}, err
	}
	const manifest = "Manifest-Version: 1.0\r\nMain-Class: org.springframework.boot.loader.JarLauncher\r\nStart-Class: shop.Shop\r\n\r\n"
	_, errLoader = execute(unzip(loader, root)...)
	_, errShop := execute(unzip(shop, filepath.Join(root, "BOOT-INF/classes"))...)
	errManifest := os.WriteFile(filepath.Join(root, "META-INF/MANIFEST.MF"), []byte(manifest), 0o666)
	errPack := pack(root, jar)
	_, errLibraries = execute(slices.Concat([]string{"cp"}, libraries, []string{lib})...)
	errStore := jarTool("uf0M", jar, "-C", root, "BOOT-INF/lib")
	in := input{label: "Spring Boot application", jars: []string{jar}, parts: append(libraries, loader, shop)}
	return in, cmp.Or(errLoader, errShop, errManifest, errPack, errLibraries, errStore)
}

// Below Java 8, Parser and the lambda both need a method for each default of the library's interface.
const parserSource = `import org.apache.commons.lang3.function.FailableFunction;
public class Parser implements FailableFunction<String, Integer, Exception> {
    public Integer apply(String text) { return Integer.valueOf(text); }
    public static void main(String[] args) throws Exception {
        System.out.println(new Parser().andThen(n -> n + 1).apply("1"));
    }
}
`

// longClasspath returns a small jar without a class path, and with one whose last jar it needs.
func longClasspath(scratch string) (without, with input, err error) {
	const length = 300
	needed, errNeeded := toolchain.GradleJar("commons-lang3")
	all, errAll := allOfGradle(scratch)
	if err := cmp.Or(errNeeded, errAll); err != nil {
		return input{}, input{}, err
	}
	jar, err := compile(8, scratch, "Parser", parserSource, "-cp", needed)
	others := slices.DeleteFunc(all.jars, func(path string) bool { return path == needed })
	path := slices.Concat(others[:min(length-1, len(others))], []string{needed})
	label := fmt.Sprintf("one class, %d jars on its class path", len(path))
	return input{jars: []string{jar}}, input{label: label, jars: []string{jar}, classpath: path}, err
}
