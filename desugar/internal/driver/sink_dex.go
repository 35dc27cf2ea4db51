package driver

import (
	"errors"
	"fmt"
	"hash/maphash"
	"path"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/dex"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/internal/arena"
)

// A dexSink translates the classes of a container, and of the archives in it.
type dexSink struct {
	*pipeline
	program   *dex.Program
	container *input.Container
	classes   []dexClass
}

// A dexClass is a translated class, or why there is none.
type dexClass struct {
	*dex.Class
	hash     uint64 // The hash of the class file tells equal copies, which do no harm, from different classes.
	location diag.Location
	// fault is reported when all classes are done, so that the report does not depend on which came first.
	fault diag.Cause
}

var hashSeed = maphash.MakeSeed()

// isUnseenOnAndroid reports whether an entry is for the module system, or for a later Java in a multi-release jar.
func isUnseenOnAndroid(e *input.Entry) bool {
	return e.Version() != 0 || strings.HasSuffix("/"+e.Path, "/"+input.ModuleInfo)
}

var dexAsInput = diag.Cause{Code: diag.BadArchive, Message: "the input holds dex, which cannot be merged", Remedy: "give the class files that it was made from"}

// isLoadedAsDex reports whether a path in an archive is classes.dex, classes2.dex or the like.
func isLoadedAsDex(name string) bool {
	rest, found := strings.CutPrefix(name, "classes")
	return found && strings.TrimLeft(rest, "0123456789") == ".dex"
}

func (s *dexSink) prepare(res *result) error {
	e, data := res.entry, res.content
	if data == nil && !res.dropped {
		data = res.original
	}
	if e.Zip != nil && isLoadedAsDex(e.Path) {
		return e.Fault(&diag.Refusal{Cause: dexAsInput})
	}
	where := diag.Location{File: e.Container.Name, Entry: e.Path}
	if data != nil {
		res.dex = append(res.dex, s.translate(data, where))
	}
	for _, f := range res.added {
		res.dex = append(res.dex, s.translate(f.data, where))
	}
	res.content, res.original, res.added = nil, nil, nil
	return nil
}

func (s *dexSink) translate(data []byte, where diag.Location) dexClass {
	in := arena.Borrow()
	defer in.Return()
	made := dexClass{hash: maphash.Bytes(hashSeed, data), location: where}
	c, err := classfile.ParseIn(in, data)
	if err == nil {
		made.Class, err = s.program.Translate(c)
	}
	if err == nil {
		made.Follows = abi.IsMarked(c.Flags, c.Attributes) || backport.IsShared(c.Name) || abi.IsProxyClass(c)
		return made
	}
	if inMethod, ok := errors.AsType[*classfile.MethodError](err); ok {
		made.location.Class, made.location.Method = strings.Clone(classfile.DecodeText(c.Name)), strings.Clone(classfile.DecodeText(inMethod.Name+inMethod.Descriptor))
		err = inMethod.Err
	}
	made.fault = diag.CauseOf(err)
	if unsupported, ok := errors.AsType[*dex.UnsupportedError](err); ok {
		made.fault.Code, made.fault.Remedy = diag.CannotLower, "change the source, or leave the class out"
		if unsupported.API != 0 {
			made.fault.Remedy = fmt.Sprintf("use --min-api %d", unsupported.API)
		}
	}
	return made
}

// isPackedResource reports whether an archive in another is only data to Android: any in a jar, and an aar's lint.jar and assets.
func isPackedResource(e *input.Entry) bool {
	kind := strings.ToLower(path.Ext(e.Container.Name))
	return e.Zip != nil && (kind == ".jar" || kind == ".aar" && e.Path != "classes.jar" && !strings.HasPrefix(e.Path, "libs/"))
}

func (s *dexSink) prepareArchive(res *result) error {
	if isPackedResource(res.entry) {
		return nil
	}
	nested := &dexSink{pipeline: s.pipeline, program: s.program, container: res.entry.Nested}
	err := s.transform(res.entry.Nested, nested)
	res.dex = nested.classes
	return err
}

func (s *dexSink) accept(res *result) error {
	s.classes = append(s.classes, res.dex...)
	return nil
}

func (s *dexSink) finish(shared []file) error {
	translated := make([]dexClass, len(shared))
	err := s.each(len(shared), func(i int) error {
		translated[i] = s.translate(shared[i].data, diag.Location{File: s.container.Name, Entry: shared[i].path})
		return nil
	})
	s.classes = append(s.classes, translated...)
	return err
}
