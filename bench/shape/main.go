// Shape writes a jar whose classes have an extreme shape, to show how time grows with its size.
//
//	shape lambdas|nest|deep|wide SIZE OUT.jar
package main

import (
	"archive/zip"
	"bytes"
	"log"
	"os"
	"strconv"

	"example.com/desugar/classfile"
	"example.com/desugar/lambdaclass"
)

var shapes = map[string]func(size int) []*classfile.Class{"lambdas": lambdas, "nest": nest, "deep": deep, "wide": wide}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 4 || shapes[os.Args[1]] == nil {
		log.Fatal("usage: shape lambdas|nest|deep|wide SIZE OUT.jar")
	}
	var jar bytes.Buffer
	w := zip.NewWriter(&jar)
	for _, c := range shapes[os.Args[1]](must(strconv.Atoi(os.Args[2]))) {
		must(must(w.Create(c.Name + ".class")).Write(must(c.Bytes())))
	}
	must(0, w.Close())
	must(0, os.WriteFile(os.Args[3], jar.Bytes(), 0o666))
}

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

func newClass(name, super string, interfaces ...string) *classfile.Class {
	return classfile.New(classfile.MajorOf(11), classfile.AccPublic|classfile.AccSuper, name, super, interfaces...)
}

func newInterface(name, defaultMethod string, supers ...string) *classfile.Class {
	c := newClass(name, classfile.ObjectClass, supers...)
	c.Flags = classfile.AccPublic | classfile.AccInterface | classfile.AccAbstract
	addMethod(c, classfile.AccPublic, defaultMethod, func(*classfile.Asm) {})
	return c
}

func addMethod(c *classfile.Class, flags classfile.Flags, name string, emit func(*classfile.Asm)) classfile.Ref {
	return c.Ref(must(c.AddMethod(flags, name, "()V", func(a *classfile.Asm) {
		emit(a)
		a.Return(classfile.Void)
	})))
}

// lambdas is one class with one method that has all the sites.
func lambdas(size int) []*classfile.Class {
	c := newClass("Host", classfile.ObjectClass)
	metafactory := classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: classfile.Ref{
		Owner: lambdaclass.Metafactory, Name: "metafactory",
		Descriptor: "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodType;" +
			"Ljava/lang/invoke/MethodHandle;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;",
	}}
	addMethod(c, classfile.AccStatic, "all", func(a *classfile.Asm) {
		for i := range size {
			body := addMethod(c, classfile.AccPrivate|classfile.AccStatic|classfile.AccSynthetic, "lambda$all$"+strconv.Itoa(i), func(*classfile.Asm) {})
			run, impl := c.Pool.AddMethodType("()V"), c.Pool.AddHandle(classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: body})
			a.Invokedynamic(classfile.Dynamic{Name: "run", Descriptor: "()Ljava/lang/Runnable;", Bootstrap: metafactory, Args: []classfile.Index{run, impl, run}})
			a.Op(classfile.Pop)
		}
	})
	return []*classfile.Class{c}
}

// nest is a nest host with many members. Each member calls a different private method of the host.
func nest(size int) []*classfile.Class {
	host := newClass("Host", classfile.ObjectClass)
	classes, members := []*classfile.Class{host}, []classfile.Index{}
	for i := range size {
		secret := addMethod(host, classfile.AccPrivate|classfile.AccStatic, "secret"+strconv.Itoa(i), func(*classfile.Asm) {})
		member := newClass("Host$M"+strconv.Itoa(i), classfile.ObjectClass)
		member.Attributes.SetConstant(classfile.AttrNestHost, member.Pool.AddClass(host.Name))
		addMethod(member, classfile.AccStatic, "use", func(a *classfile.Asm) { a.Invokestatic(secret) })
		classes, members = append(classes, member), append(members, host.Pool.AddClass(member.Name))
	}
	host.Attributes.SetConstants(classfile.AttrNestMembers, members...)
	return classes
}

// deep is a chain of interfaces that each override one default, with a class for each.
func deep(size int) []*classfile.Class {
	var classes []*classfile.Class
	var above []string
	for i := range size {
		level := newInterface("I"+strconv.Itoa(i), "run", above...)
		above = []string{level.Name}
		classes = append(classes, level, newClass("C"+strconv.Itoa(i), classfile.ObjectClass, level.Name))
	}
	return classes
}

// wide is one class that inherits a default from each of many interfaces.
func wide(size int) []*classfile.Class {
	all := newClass("All", classfile.ObjectClass)
	classes := []*classfile.Class{all}
	for i := range size {
		classes = append(classes, newInterface("I"+strconv.Itoa(i), "run"+strconv.Itoa(i)))
		all.Interfaces = append(all.Interfaces, classes[i+1].Name)
	}
	return classes
}
