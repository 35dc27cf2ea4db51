package classfile_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/desugar/classfile"
	"example.com/desugar/internal/arena"
	"example.com/desugar/internal/jvmtest"
)

func bootstrap(name string) classfile.Handle {
	return classfile.Handle{Kind: classfile.RefInvokeStatic, Ref: classfile.Ref{Owner: "Boot", Name: name, Descriptor: "()V"}}
}

func TestPruneBlanksDeadConstantsAndKeepsIndexes(t *testing.T) {
	c := newClass()
	dead := c.Pool.AddLong(7)
	var kept classfile.Index
	for _, name := range []string{"dropped", "kept"} {
		addMethod(t, c, name, "()V", func(a *classfile.Asm) {
			kept = a.Pool().AddString(name + " argument")
			a.Invokedynamic(classfile.Dynamic{Name: "site", Descriptor: "()V", Bootstrap: bootstrap(name), Args: []classfile.Index{kept}})
		})
	}
	c = parse(t, write(t, c))
	c.Methods = c.Methods[1:]
	before := disassemble(t, c)
	check(t, c.Prune())
	c = parse(t, write(t, c))

	equal(t, "disassembly", disassemble(t, c), before)
	equal(t, "kept constant", c.Pool.StringValue(kept), "kept argument")
	equal(t, "halves of the long", []classfile.Tag{c.Pool.Tag(dead), c.Pool.Tag(dead + 1)}, []classfile.Tag{classfile.TagUtf8, classfile.TagUtf8})
	equal(t, "mentions what was dropped", c.Pool.Mentions("dropped"), false)
	equal(t, "bootstrap methods", c.Attributes.Find(classfile.AttrBootstrapMethods).Data[:2], pack(u2(1)))

	c.Methods = nil
	check(t, c.Prune())
	c = parse(t, write(t, c))
	if c.Pool.Has(classfile.TagInvokeDynamic) || c.Pool.Has(classfile.TagMethodHandle) || len(c.Attributes) > 0 {
		t.Error("what Java 6 rejects outlives the last call site")
	}
}

func TestPruneKeepsWhatAnUnknownAttributeMayUse(t *testing.T) {
	data, _ := oddBytes("vendor data", pack(u2(9)))
	c := parse(t, data)
	check(t, c.Prune())
	equal(t, "constant 9", parse(t, write(t, c)).Pool.Long(9), 1)
}

func TestPruneChangesNoMeaningAndNoInput(t *testing.T) {
	for name, data := range goldenClasses(t) {
		input := slices.Clone(data)
		c := parse(t, input)
		want := disassemble(t, c)
		c.Pool.AddString("unused")
		check(t, c.Prune())
		equal(t, name, disassemble(t, parse(t, write(t, c))), want)
		equal(t, "input of "+name, input, data)
	}
}

func TestRenameTypes(t *testing.T) {
	build := func(name string) *classfile.Class {
		c, typ := classfile.New(52, publicClass, "T", name, name), classfile.TypeOf(name)
		field := c.AddField(0, "f", "["+typ)
		field.Attributes.SetConstant(classfile.AttrSignature, c.Pool.AddUtf8("Ljava/util/List<+"+string(typ)+">;"))
		c.Annotate(field, typ, []string{"Lp/Old;"})
		addMethod(t, c, "m", classfile.MethodDescriptor(typ), func(a *classfile.Asm) {
			a.LdcString("p/Old") // shares its Utf8 with the class
			a.LdcClass("[[" + typ)
			a.LdcClass("Lp/Older;")
			a.Ldc(a.Pool().AddMethodType(classfile.MethodDescriptor(typ)))
			a.Getstatic(classfile.Ref{Owner: name, Name: "f", Descriptor: string(typ)})
			a.Bind(a.NewLabel(), classfile.Holding(typ))
			a.Return(typ)
		})
		return c
	}
	data := write(t, build("p/Old"))
	c := parse(t, data)
	check(t, c.RenameTypes(func(name string) string {
		if name == "p/Old" {
			return "q/New"
		}
		return name
	}))
	equal(t, "renamed", disassemble(t, parse(t, write(t, c))), disassemble(t, build("q/New")))
	equal(t, "input", data, write(t, build("p/Old")))
}

func TestRenameTypesAsksOnlyAboutClassNames(t *testing.T) {
	c := classfile.New(52, publicClass, classfile.ObjectClass, "")
	c.Pool.AddRef(classfile.Ref{Owner: "[LA;", Name: "m", Descriptor: "(LB;)V"})
	var asked []string
	check(t, c.RenameTypes(func(name string) string {
		asked = append(asked, name)
		return "shaded/" + name
	}))
	slices.Sort(asked)
	equal(t, "names", slices.Compact(asked), []string{"A", "B", classfile.ObjectClass})
}

func TestImportAttribute(t *testing.T) {
	from, to := newClass(), newClass()
	m := addMethod(t, from, "m", "()V", nil)
	from.Annotate(m, "LFirst;", []string{"a", "b"})
	from.Annotate(m, "LSecond;", nil)
	m.Attributes.SetConstants(classfile.AttrExceptions, from.Pool.AddClass("Oops"))
	m.Attributes.SetConstant(classfile.AttrConstantValue, from.Pool.AddLong(-5))
	want := disassemble(t, from)

	fillPool(to.Pool, 100) // so that no index is right by chance
	copied := addMethod(t, to, "m", "()V", nil)
	for _, a := range m.Attributes {
		imported, err := to.ImportAttribute(from, a)
		check(t, err)
		copied.Attributes = append(copied.Attributes, imported)
	}
	equal(t, "copy", disassemble(t, parse(t, write(t, to))), want)
	equal(t, "original", disassemble(t, from), want)
	equal(t, "annotations", to.Annotations(copied.Attributes), []classfile.Type{"LFirst;", "LSecond;"})

	_, err := to.ImportAttribute(from, classfile.Attribute{Name: classfile.AttrSignature, Data: pack(u2(999))})
	equal(t, "offset", errorOf[*classfile.FormatError](t, err).Offset, 0)
}

func TestClonedPoolGrowsApart(t *testing.T) {
	p := newClass().Pool
	shared := p.AddString("shared")
	clone := p.Clone()
	a, b := p.AddUtf8("one"), clone.AddUtf8("two")
	equal(t, "texts", []string{p.Utf8(a), clone.Utf8(b), clone.StringValue(shared)}, []string{"one", "two", "shared"})
	equal(t, "index of an equal constant", clone.AddString("shared"), shared)
}

func TestReusedArenaGivesTheSameBytes(t *testing.T) {
	editIn := func(in *arena.Arena, data []byte) []byte {
		c, err := classfile.ParseIn(in, data)
		check(t, err)
		check(t, editEveryMethod(c))
		check(t, c.Prune())
		out, err := c.BytesIn(in)
		check(t, err)
		return out
	}
	in := new(arena.Arena)
	classes := goldenClasses(t)
	for _, name := range slices.Repeat(classes.Names(), 2) {
		in.Reset()
		equal(t, name, editIn(in, classes[name]), editIn(nil, classes[name]))
	}
}

func TestParsedClassOutlivesTheCallersBuffer(t *testing.T) {
	original := goldenClasses(t)["serialization/Main.class"]
	buffer := slices.Clone(original)
	c := parse(t, buffer)
	name := c.Name
	clear(buffer)
	written, err := c.Bytes()
	check(t, err)
	equal(t, "name", name, "Main")
	equal(t, "class file", written, original)
}

func TestRevisionChangesWithEachEdit(t *testing.T) {
	for name, edit := range map[string]func(*classfile.Class){
		"class flags":  func(c *classfile.Class) { c.Flags ^= classfile.AccFinal },
		"superclass":   func(c *classfile.Class) { c.Super = "Other" },
		"interface":    func(c *classfile.Class) { c.Interfaces = append(c.Interfaces, "Other") },
		"member flags": func(c *classfile.Class) { c.Methods[0].Flags ^= classfile.AccFinal },
		"member name":  func(c *classfile.Class) { c.Methods[0].Name = "other" },
		"descriptor":   func(c *classfile.Class) { c.Methods[0].Descriptor = "(J)V" },
		"new field":    func(c *classfile.Class) { c.AddField(0, "other", classfile.Int) },
		"lost method":  func(c *classfile.Class) { c.Methods = c.Methods[1:] },
		"attribute":    func(c *classfile.Class) { c.Attributes.Remove(classfile.AttrSourceFile) },
		"code":         func(c *classfile.Class) { check(t, editEveryMethod(c)) },
		"new constant": func(c *classfile.Class) { c.Pool.AddUtf8("other") },
		"references": func(c *classfile.Class) {
			c.Pool.ReplaceRefs(func(ref classfile.Ref) classfile.Ref { ref.Owner = c.Name; return ref })
		},
	} {
		c := parse(t, goldenClasses(t)["serialization/Main.class"])
		before := c.Revision()
		_, err := c.Disassemble()
		check(t, errors.Join(err, c.RenameTypes(func(name string) string { return name })))
		if c.Revision() != before {
			t.Fatal("the revision changed without an edit")
		}
		if edit(c); c.Revision() == before {
			t.Errorf("the revision did not change with the %s", name)
		}
	}
}

func TestDefaultSerialVersion(t *testing.T) {
	// What ObjectStreamClass gives for the class; its main method prints it.
	equal(t, "serialVersionUID", parse(t, goldenClasses(t)["serialization/Main.class"]).DefaultSerialVersion(), 6106269076155338045)
}

func TestDefaultSerialVersionAgreesWithTheJVM(t *testing.T) {
	names := []string{"Main$Empty", "Main$Marker", "Main$Constants", "Main$Api", "Main$Busy"}
	dir := jvmtest.Javac(t, 8).CompileText(t, map[string]string{"Main.java": `
		import java.io.*;
		public class Main {
			static class Empty implements Serializable {}
			interface Marker extends Serializable {}
			interface Constants extends Serializable { Object O = new Object(); }
			interface Api extends Serializable { void run(); }
			protected static final class Busy implements Serializable, Comparable<Busy>, Cloneable {
				static Object z = new Object();
				private static int hidden;
				private transient int skipped;
				private volatile String b;
				transient long a;
				Busy(String s) {}
				Busy(int... i) {}
				private Busy() {}
				public int compareTo(Busy other) { return 0; }
				synchronized native void $first(File f);
				strictfp void $first() { Runnable r = () -> {}; }
			}
			public static void main(String[] names) throws Exception {
				for (String name : names) System.out.println(ObjectStreamClass.lookup(Class.forName(name)).getSerialVersionUID());
			}
		}`})
	var got []string
	for _, name := range names {
		got = append(got, strconv.FormatInt(parse(t, jvmtest.Read(t, dir)[name+".class"]).DefaultSerialVersion(), 10))
	}
	equal(t, "serialVersionUIDs", got, strings.Fields(jvmtest.Java(t, 8).Run(t, []string{dir}, append([]string{"Main"}, names...)...)))
}
