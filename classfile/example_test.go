package classfile_test

import (
	"errors"
	"fmt"
	"log"
	"os"

	"example.com/desugar/classfile"
)

func readHello() *classfile.Class {
	data, err := os.ReadFile("../testdata/sample/Hello.class")
	if err != nil {
		log.Fatal(err)
	}
	c, err := classfile.Parse(data)
	if err != nil {
		log.Fatal(err)
	}
	return c
}

func ExampleParse() {
	data, err := os.ReadFile("../testdata/sample/Hello.class")
	if err != nil {
		log.Fatal(err)
	}
	c, err := classfile.Parse(data)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(c.Name, "from", c.SourceFile(), "for Java", classfile.ReleaseOf(c.Major))
	for _, m := range c.Methods {
		for in := range m.ConstantUses() {
			if in.Op == classfile.Invokedynamic {
				fmt.Println(m.Name, "line", c.Line(m, in.PC), c.Pool.Dynamic(in.Index()).Descriptor)
			}
		}
	}
	// Output:
	// Hello from Hello.java for Java 8
	// main line 6 (Ljava/lang/String;)Ljava/util/concurrent/Callable;
	// main line 9 ()Ljava/lang/Runnable;
}

func ExampleFormatError() {
	_, err := classfile.Parse([]byte("\xCA\xFE\xBA\xBE\x00\x00\x00\x07"))
	if malformed, ok := errors.AsType[*classfile.FormatError](err); ok {
		fmt.Println(malformed.Offset, malformed.Reason)
	}
	// Output: 6 there is no class file version 7
}

// This assembles: static int abs(int n) { return n >= 0 ? n : -n; }
func ExampleClass_AddMethod() {
	c := classfile.New(classfile.MajorOf(8), classfile.AccPublic|classfile.AccSuper, "demo/Numbers", classfile.ObjectClass)
	_, err := c.AddMethod(classfile.AccStatic, "abs", "(I)I", func(a *classfile.Asm) {
		n, done := a.Params()[0], a.NewLabel()
		a.Load(n, n)
		a.Branch(classfile.Ifge, done)
		a.Op(classfile.Ineg)
		a.Bind(done, classfile.Holding(classfile.Int))
		a.Return(classfile.Int)
	})
	if err != nil {
		log.Fatal(err)
	}
	text, err := c.Disassemble()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
	// Output:
	// public class demo/Numbers
	//   version 52.0
	//   extends java/lang/Object
	//
	//   static method abs(I)I
	//     stack 2, locals 1
	//         0: iload 0
	//         1: iload 0
	//         2: ifge 6
	//         5: ineg
	//     frame [int] [int]
	//         6: ireturn
}

// This makes a class print to standard error.
func ExampleClass_Rewrite() {
	c := readHello()
	stdout := classfile.Ref{Owner: "java/lang/System", Name: "out", Descriptor: "Ljava/io/PrintStream;"}
	stderr := classfile.Ref{Owner: "java/lang/System", Name: "err", Descriptor: "Ljava/io/PrintStream;"}
	err := c.Rewrite(
		func(i classfile.Index) bool { return c.Pool.Ref(i) == stdout },
		func(m *classfile.Member, _ classfile.Instruction, a *classfile.Asm) {
			fmt.Println("in", m.Name)
			a.Getstatic(stderr)
		})
	if err = errors.Join(err, c.Prune()); err != nil {
		log.Fatal(err)
	}
	for _, ref := range c.Pool.Refs() {
		if ref.Owner == "java/lang/System" {
			fmt.Println(ref)
		}
	}
	// Output:
	// in main
	// in lambda$main$1
	// java/lang/System.err:Ljava/io/PrintStream;
}

func ExampleClass_Disassemble() {
	c := readHello()
	c.Methods = c.Methods[:1]
	c.Attributes.Remove(classfile.AttrInnerClasses)
	text, err := c.Disassemble()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
	// Output:
	// public class Hello
	//   version 52.0
	//   extends java/lang/Object
	//   SourceFile Hello.java
	//
	//   public method <init>()V
	//     stack 1, locals 1
	//     line 3
	//         0: aload 0
	//         1: invokespecial java/lang/Object.<init>()V
	//         4: return
}
