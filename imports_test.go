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
		known := append([]string{}, imports[path.Dir(name)]...)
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

// layers lists the packages from the bottom up. Each may import only those of earlier rows.
var layers = [][]string{
	{"internal/arena", "desugar/internal/parallel", "desugar/internal/platform"},
	{"classfile", "desugar/internal/archive", "desugar/internal/output"},
	{"lambdaclass", "desugar/internal/proxyclass", "desugar/internal/dex", "desugar/internal/backport", "desugar/internal/hierarchy", "desugar/internal/emit"},
	{"desugar/internal/abi"},
	{"desugar/internal/input", "desugar/internal/probe"},
	{"desugar/internal/diag"},
	{"desugar/internal/program"},
	{"desugar/internal/library"},
	{"desugar/internal/unit"},
	{"desugar/internal/passes", "desugar/internal/unit/unittest"},
	{"desugar/internal/driver"},
	{"desugar"},
	{"cmd/desugar"},
}

func TestPackagesImportOnlyLowerLayers(t *testing.T) {
	imports, layerOf := projectImports(t), map[string]int{}
	for i, layer := range layers {
		for _, pkg := range layer {
			if layerOf[pkg] = i + 1; imports[pkg] == nil {
				t.Errorf("there is no package %s", pkg)
			}
		}
	}
	for pkg, imported := range imports {
		if layerOf[pkg] == 0 && strings.HasPrefix(pkg, "desugar/") && path.Base(pkg) != "generate" {
			t.Errorf("%s is in no layer", pkg)
		}
		for _, other := range imported {
			if layerOf[pkg] != 0 && (layerOf[other] == 0 || layerOf[other] >= layerOf[pkg]) {
				t.Errorf("%s may not import %s", pkg, other)
			}
		}
	}
	if !slices.Contains(imports["desugar"], "desugar/internal/driver") {
		t.Errorf("no import of the driver was found in desugar; is the module still %s?", module)
	}
}

func TestSomeLowerLayersAreOutOfReach(t *testing.T) {
	imports := projectImports(t)
	for pkg, isForbidden := range map[string]func(string) bool{
		"cmd/desugar": func(other string) bool { return slices.Contains(strings.Split(other, "/"), "internal") },
		"classfile":   func(other string) bool { return other != "internal/arena" },
		"lambdaclass": func(other string) bool { return strings.HasPrefix(other, "desugar/") },
		// A pass knows nothing of files.
		"desugar/internal/passes": func(other string) bool {
			return slices.Contains([]string{"input", "output", "archive"}, path.Base(other))
		},
	} {
		if i := slices.IndexFunc(imports[pkg], isForbidden); i >= 0 {
			t.Errorf("%s may not import %s", pkg, imports[pkg][i])
		}
	}
}
