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

func TestEachPassComesAfterThoseThatItNames(t *testing.T) {
	seen := map[string]bool{}
	for _, phase := range passes.All {
		for i, p := range phase {
			for _, name := range p.After {
				if !slices.ContainsFunc(phase[:i], func(earlier passes.Pass) bool { return earlier.Name == name }) {
					t.Errorf("pass %q must come after %q, which is not earlier in its phase", p.Name, name)
				}
			}
			if seen[p.Name] {
				t.Errorf("two passes are named %q", p.Name)
			}
			seen[p.Name] = true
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
			if other := declaredIn[used.Name]; other != "" && other != "conditions.go" && other != passOf(path) && path != "table.go" {
				t.Errorf("%s uses %s of %s; move it to package unit or emit, or to conditions.go", path, used.Name, other)
			}
		}
	}
}
