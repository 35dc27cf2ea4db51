package desugar_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "example.com/desugar/"

// projectImports returns, for each package directory, what its product code imports of this module.
func projectImports(t *testing.T) map[string][]string {
	imports := map[string][]string{}
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "testdata" || entry.Name() == ".git" && entry.IsDir():
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		known := imports[path.Dir(name)]
		for _, spec := range file.Imports {
			if imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module); ours && !slices.Contains(known, imported) {
				known = append(known, imported)
			}
		}
		imports[path.Dir(name)] = known
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return imports
}

func TestImportRules(t *testing.T) {
	nothing := func(string) bool { return false }
	onlyClassfile := func(pkg string) bool { return pkg == "classfile" }
	onlyPublic := func(pkg string) bool { return !slices.Contains(strings.Split(pkg, "/"), "internal") }

	imports := projectImports(t)
	for pkg, allows := range map[string]func(string) bool{
		"classfile":                  nothing,
		"desugar/internal/archive":   nothing,
		"desugar/internal/output":    nothing,
		"desugar/internal/platform":  nothing,
		"proxyclass":                 onlyClassfile,
		"desugar/internal/backport":  onlyClassfile,
		"desugar/dex":                onlyClassfile,
		"lambdaclass":                onlyClassfile,
		"desugar/internal/hierarchy": onlyClassfile,
		"cmd/desugar":                onlyPublic,
	} {
		imported, exists := imports[pkg]
		if !exists {
			t.Errorf("there is no package %s", pkg)
		}
		if forbidden := slices.DeleteFunc(imported, allows); len(forbidden) > 0 {
			t.Errorf("%s may not import %v", pkg, forbidden)
		}
	}
	if !slices.Contains(imports["desugar"], "lambdaclass") {
		t.Errorf("no import of lambdaclass was found in desugar; is the module still %s?", module)
	}
}
