package abi

import "example.com/desugar/classfile"

// RecordClass is the superclass of all records.
const RecordClass = "java/lang/Record"

// A SupportClass replaces a class of the JDK that the language itself needs. Each jar that uses one
// gets a copy. All copies are alike and have one name, so jars that were desugared separately agree on
// the type. Each support class has a package of its own, so that a sealed jar cannot split a package.
type SupportClass struct {
	Replaces, Name string
	// Release is the first Java that has the real class, and FirstPreview the first that has it as a preview.
	Release, FirstPreview int

	flags       classfile.Flags
	super       string
	constructor string // The one constructor passes its arguments on to the superclass.
	abstract    []classfile.Ref
}

// SupportClasses lists them all.
var SupportClasses = [...]SupportClass{{
	Replaces: RecordClass, Name: "desugar/runtime/records/Record", Release: RecordsRelease, FirstPreview: 14,
	flags: classfile.AccAbstract, super: classfile.ObjectClass, constructor: "()V",
	abstract: []classfile.Ref{
		{Name: "equals", Descriptor: "(Ljava/lang/Object;)Z"}, {Name: "hashCode", Descriptor: "()I"}, {Name: "toString", Descriptor: "()Ljava/lang/String;"},
	},
}, {
	Replaces: "java/lang/MatchException", Name: "desugar/runtime/patterns/MatchException", Release: PatternsRelease, FirstPreview: 19,
	flags: classfile.AccFinal, super: "java/lang/RuntimeException", constructor: "(Ljava/lang/String;Ljava/lang/Throwable;)V",
}}

// SupportClassFor returns the support class that has a name or replaces it, or nil.
func SupportClassFor(name string) *SupportClass {
	for i := range SupportClasses {
		if s := &SupportClasses[i]; s.Name == name || s.Replaces == name {
			return s
		}
	}
	return nil
}

// Build returns the class. It has the oldest version, so that any jar's copy serves all other jars.
func (s *SupportClass) Build() *classfile.Class {
	c := classfile.New(classfile.MajorOf(OldestRelease), classfile.AccPublic|classfile.AccSuper|classfile.AccSynthetic|s.flags, s.Name, s.super)
	// These methods are too small to pass any limit, so there is no error to handle.
	_, _ = c.AddMethod(classfile.AccPublic, classfile.InitName, s.constructor, func(a *classfile.Asm) {
		a.LoadArguments()
		a.Invokespecial(classfile.Ref{Owner: s.super, Name: classfile.InitName, Descriptor: s.constructor})
		a.Return(classfile.Void)
	})
	for _, m := range s.abstract {
		_, _ = c.AddMethod(classfile.AccPublic|classfile.AccAbstract, m.Name, m.Descriptor, nil)
	}
	return c
}
