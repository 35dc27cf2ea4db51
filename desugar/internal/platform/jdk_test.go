package platform

import (
	"archive/zip"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/internal/jvmtest"
)

// A jdk gives the classes of an installed JDK. It hides preview APIs by clearing their flags.
type jdk struct {
	t      *testing.T
	files  map[string]fs.FS // the jar or module of each class
	parsed map[string]Class
}

func openJDK(t *testing.T, release int) *jdk {
	home := jvmtest.Java(t, release).Home
	j := &jdk{t: t, files: map[string]fs.FS{}, parsed: map[string]Class{}}
	if release < 9 {
		j.addArchives(home, "jre/lib/*.jar", "jre/lib/ext/*.jar", "lib/*.jar")
	} else {
		j.addImage(home)
	}
	if j.files["java/lang/Object"] == nil {
		t.Fatalf("found no class library in %s", home)
	}
	return j
}

func (j *jdk) addArchives(home string, patterns ...string) {
	for _, pattern := range patterns {
		paths, err := filepath.Glob(filepath.Join(home, pattern))
		j.must(err)
		for _, path := range paths {
			archive, err := zip.OpenReader(path)
			j.must(err)
			j.t.Cleanup(func() { j.must(archive.Close()) })
			j.add(archive)
		}
	}
}

func (j *jdk) addImage(home string) {
	dir := j.t.TempDir()
	jimage := exec.Command(filepath.Join(home, "bin", "jimage"), "extract", "--dir", dir, filepath.Join(home, "lib", "modules"))
	if output, err := jimage.CombinedOutput(); err != nil {
		j.t.Fatalf("jimage: %v\n%s", err, output)
	}
	modules, err := os.ReadDir(dir)
	j.must(err)
	for _, module := range modules {
		j.add(os.DirFS(filepath.Join(dir, module.Name())))
	}
}

func (j *jdk) add(files fs.FS) {
	j.must(fs.WalkDir(files, ".", func(path string, _ fs.DirEntry, err error) error {
		if name, ok := strings.CutSuffix(path, ".class"); ok {
			j.files[name] = files
		}
		return err
	}))
}

func (j *jdk) lookup(name string) (Class, bool) {
	c, ok := j.parsed[name]
	if ok || j.files[name] == nil {
		return c, ok
	}
	data, err := fs.ReadFile(j.files[name], name+".class")
	j.must(err)
	file, err := classfile.Parse(data)
	j.must(err)
	flags := flagsOf(file, file.Flags, file.Attributes)
	c = Class{file.Name, file.Super, file.Interfaces, flags, membersOf(file, file.Fields), membersOf(file, file.Methods)}
	j.parsed[name] = c
	return c, true
}

func membersOf(file *classfile.Class, declared []*classfile.Member) []Member {
	members := make([]Member, len(declared))
	for i, m := range declared {
		members[i] = Member{Name: m.Name, Descriptor: m.Descriptor, Flags: flagsOf(file, m.Flags, m.Attributes)}
	}
	return members
}

func flagsOf(file *classfile.Class, flags classfile.Flags, attributes classfile.Attributes) uint16 {
	if slices.Contains(file.Annotations(attributes), "Ljdk/internal/javac/PreviewFeature;") {
		return 0
	}
	return uint16(flags)
}

func (j *jdk) must(err error) {
	if err != nil {
		j.t.Helper()
		j.t.Fatal(err)
	}
}
