package passes_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/desugar/internal/passes"
)

// mustPrecede reports whether the table declares that one pass comes before another.
func mustPrecede(first, second passes.Pass) bool {
	return first.Phase < second.Phase || slices.Contains(second.After, first.Name)
}

func TestTableIsInTheDeclaredOrder(t *testing.T) {
	for i, p := range passes.All {
		for _, later := range passes.All[i+1:] {
			if mustPrecede(later, p) || later.Name == p.Name {
				t.Errorf("pass %q must come before %q, and have another name", later.Name, p.Name)
			}
		}
		for _, name := range p.After {
			if len(passes.All.Only(func(other passes.Pass) bool { return other.Name == name && other.Phase == p.Phase })) == 0 {
				t.Errorf("pass %q must come after %q, which is not in its phase", p.Name, name)
			}
		}
	}
}

// A pass is a file NAME.go, with any files NAME_*.go. Only the table may use what it declares.
func TestPassesDoNotUseEachOther(t *testing.T) {
	paths, _ := filepath.Glob("*.go")
	paths = slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") })
	passOf := func(path string) string { // The shortest name comes first, since "." sorts before "_".
		return paths[slices.IndexFunc(paths, func(main string) bool {
			return main == path || strings.HasPrefix(path, strings.TrimSuffix(main, ".go")+"_")
		})]
	}
	files, declaredIn := map[string]*ast.File{}, map[string]string{}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		files[path] = file
		for name := range file.Scope.Objects { //nolint:staticcheck // Names within one package need no type checker.
			declaredIn[name] = passOf(path)
		}
	}
	if declaredIn["lowerLambdas"] != "lambdas.go" {
		t.Fatal("the passes were not found")
	}
	for path, file := range files {
		for _, used := range file.Unresolved { //nolint:staticcheck // As above.
			if other := declaredIn[used.Name]; other != "" && other != "conditions.go" && other != passOf(path) && passOf(path) != "table.go" {
				t.Errorf("%s uses %s of %s; move it to package unit or emit, or to conditions.go", path, used.Name, other)
			}
		}
	}
}
