package desugar_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"

	"example.com/desugar/desugar"
)

func ExampleRewriteClasses() {
	hello, err := os.ReadFile("../testdata/sample/Hello.class")
	if err != nil {
		log.Fatal(err)
	}
	classes, report, err := desugar.RewriteClasses(context.Background(), map[string][]byte{"Hello.class": hello}, desugar.Options{Target: 7})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Lambdas, "lambdas removed")
	fmt.Println(slices.Sorted(maps.Keys(classes)))
	// Output:
	// 2 lambdas removed
	// [Hello$$Lambda$1.class Hello$$Lambda$2.class Hello.class]
}

func ExampleRewriteArchive() {
	var jar bytes.Buffer
	w := zip.NewWriter(&jar)
	if err := errors.Join(w.AddFS(os.DirFS("../testdata/sample")), w.Close()); err != nil {
		log.Fatal(err)
	}

	_, report, err := desugar.RewriteArchive(context.Background(), "hello.jar", jar.Bytes(), desugar.Options{Detailed: true})
	if err != nil {
		log.Fatal(err)
	}
	for _, site := range report.Sites {
		fmt.Printf("%s!%s line %d => %s\n", site.File, site.Entry, site.Line, site.Replacement)
	}
	// Output:
	// hello.jar!Hello.class line 6 => Hello$$Lambda$1
	// hello.jar!Hello.class line 9 => Hello$$Lambda$2
}

// Diagnostics are values. Here a class is checked without the classes that it needs.
func ExampleCheck() {
	inputs := []string{"../testdata/golden/method_references/Main.class"}
	_, err := desugar.Check(context.Background(), inputs, desugar.Options{Target: 7})
	if refusal, ok := errors.AsType[*desugar.Error](err); ok {
		for _, d := range refusal.Diagnostics {
			fmt.Println(d.Code, d.Symbol)
		}
	}
	// Output: missing-supertype Main$Fn
}
