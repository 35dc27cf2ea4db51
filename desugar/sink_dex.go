package desugar

import (
	"errors"
	"fmt"
	"hash/maphash"
	"path"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/dex"
	"example.com/desugar/desugar/internal/input"
)

// A dexSink translates the classes of a container, and of the archives in it.
type dexSink struct {
	*run
	container *input.Container
	classes   []dexClass
}

// A dexClass is a translated class, or why there is none.
type dexClass struct {
	*dex.Class
	hash     uint64 // of its class file, since equal copies do no harm
	location Location
	// fault is reported when all classes are done, so that the report does not depend on which came first.
	fault cause
}

// isUnseenOnAndroid reports whether an entry is for the module system, or for a later Java in a multi-release jar.
func isUnseenOnAndroid(e *input.Entry) bool {
	return e.Version() != 0 || strings.HasSuffix("/"+e.Path, "/"+input.ModuleInfo)
}

var dexAsInput = cause{code: BadArchive, message: "the input holds dex, which cannot be merged", remedy: "give the class files that it was made from"}

// isLoadedAsDex reports whether a path in an archive is classes.dex, classes2.dex or the like.
func isLoadedAsDex(name string) bool {
	rest, found := strings.CutPrefix(name, "classes")
	return found && strings.TrimLeft(rest, "0123456789") == ".dex"
}

func (s *dexSink) prepare(p *piece) error {
	e, data := p.entry, p.content
	if data == nil && !p.dropped {
		data = p.original
	}
	if e.Zip != nil && isLoadedAsDex(e.Path) {
		return e.Fault(&refusal{dexAsInput})
	}
	where := Location{File: e.Container.Name, Entry: e.Path}
	if data != nil {
		p.dex = append(p.dex, s.translate(data, where))
	}
	for _, f := range p.added {
		p.dex = append(p.dex, s.translate(f.data, where))
	}
	p.content, p.original, p.added = nil, nil, nil
	return nil
}

func (s *dexSink) translate(data []byte, where Location) dexClass {
	arena := input.BorrowArena()
	defer input.ReturnArena(arena)
	made := dexClass{hash: maphash.Bytes(soundSeed, data), location: where}
	c, err := arena.Parse(data)
	if err == nil {
		made.Class, err = s.android.Translate(c)
	}
	if err == nil {
		made.Follows = input.IsMarked(c.Flags, c.Attributes) || supportFor(c.Name) != nil || isProxyClass(c)
		return made
	}
	if inMethod, ok := errors.AsType[*classfile.MethodError](err); ok {
		made.location.Class, made.location.Method = strings.Clone(classfile.DecodeText(c.Name)), classfile.DecodeText(inMethod.Name+inMethod.Descriptor)
		err = inMethod.Err
	}
	made.fault = causeOf(err)
	if unsupported, ok := errors.AsType[*dex.UnsupportedError](err); ok {
		made.fault.code, made.fault.remedy = CannotLower, "change the source, or leave the class out"
		if unsupported.API != 0 {
			made.fault.remedy = fmt.Sprintf("use --min-api %d", unsupported.API)
		}
	}
	return made
}

// isPackedResource reports whether an archive in another is only data to Android: any in a jar, and an aar's lint.jar and assets.
func isPackedResource(e *input.Entry) bool {
	kind := strings.ToLower(path.Ext(e.Container.Name))
	return e.Zip != nil && (kind == ".jar" || kind == ".aar" && e.Path != "classes.jar" && !strings.HasPrefix(e.Path, "libs/"))
}

func (s *dexSink) prepareArchive(p *piece) error {
	if isPackedResource(p.entry) {
		return nil
	}
	nested := &dexSink{run: s.run, container: p.entry.Nested}
	err := s.transform(p.entry.Nested, nested)
	p.dex = nested.classes
	return err
}

func (s *dexSink) accept(p *piece) error {
	s.classes = append(s.classes, p.dex...)
	return nil
}

func (s *dexSink) finish(shared []file) error {
	translated := make([]dexClass, len(shared))
	err := input.InParallel(len(shared), func(i int) error {
		translated[i] = s.translate(shared[i].data, Location{File: s.container.Name, Entry: shared[i].path})
		return nil
	})
	s.classes = append(s.classes, translated...)
	return err
}
