package platform

import (
	"slices"
	"testing"
)

// classNames lists every record in the index.
func classNames() []string {
	var names []string
	for record := range records() {
		names = append(names, record.text())
	}
	slices.Sort(names)
	return names
}

type lookupFunc func(name string) (Class, bool)

func inRelease(release int) lookupFunc {
	return func(name string) (Class, bool) { return Lookup(name, release) }
}

func supertypes(c Class) []string {
	if c.Super == "" {
		return nil
	}
	return append([]string{c.Super}, c.Interfaces...)
}

// resolve finds a declared or inherited member, preferring superclasses to interfaces.
func (lookup lookupFunc) resolve(class, name, descriptor string) (Member, bool) {
	c, _ := lookup(class)
	for _, members := range [][]Member{c.Fields, c.Methods} {
		for _, m := range members {
			if m.Name == name && m.Descriptor == descriptor {
				return m, true
			}
		}
	}
	for _, super := range supertypes(c) {
		if m, ok := lookup.resolve(super, name, descriptor); ok && name != "<init>" {
			return m, true
		}
	}
	return Member{}, false
}

func TestReleases(t *testing.T) {
	for name, want := range map[string][2]int{
		"java/lang/Object":                     {5, 25},
		"java/util/ArrayDeque":                 {6, 25},
		"java/util/Objects":                    {7, 25},
		"java/lang/invoke/LambdaMetafactory":   {8, 25},
		"java/lang/invoke/StringConcatFactory": {9, 25},
		"java/lang/invoke/ConstantBootstraps":  {11, 25},
		"java/lang/Record":                     {16, 25},
		"java/lang/runtime/ObjectMethods":      {16, 25},
		"java/lang/runtime/SwitchBootstraps":   {21, 25},
		"java/lang/MatchException":             {21, 25},
		"java/lang/foreign/ValueLayout$OfInt":  {22, 25},
		"java/lang/ScopedValue":                {25, 25},
		"javax/xml/bind/JAXB":                  {6, 10},
		"java/lang/Compiler":                   {5, 20},

		"java/lang/StringTemplate":        {}, // never left preview
		"java/lang/AbstractStringBuilder": {},
		"sun/misc/Unsafe":                 {},
		"com/sun/source/tree/Tree":        {},
		"com/acme/Cart":                   {},
		"":                                {},
	} {
		first, last, ok := Releases(name)
		if [2]int{first, last} != want || ok != (want[0] != 0) {
			t.Errorf("Releases(%q) = %d, %d, %t; want %v", name, first, last, ok, want)
		}
	}
}

func TestMembersAppearInTheirRelease(t *testing.T) {
	for _, m := range []struct {
		class, name, descriptor string
		since                   int
	}{
		{"java/lang/System", "out", "Ljava/io/PrintStream;", 5},
		{"java/lang/StringBuilder", "length", "()I", 5},
		{"javax/sql/DataSource", "getLoginTimeout", "()I", 5}, // moved up in 6
		{"java/lang/String", "isEmpty", "()Z", 6},
		{"java/util/LinkedList", "push", "(Ljava/lang/Object;)V", 6},
		{"java/io/IOException", "<init>", "(Ljava/lang/Throwable;)V", 6},
		{"java/util/concurrent/TimeUnit", "DAYS", "Ljava/util/concurrent/TimeUnit;", 6},
		{"java/lang/Throwable", "addSuppressed", "(Ljava/lang/Throwable;)V", 7},
		{"java/util/ArrayList", "stream", "()Ljava/util/stream/Stream;", 8},
		{"java/nio/ByteBuffer", "flip", "()Ljava/nio/ByteBuffer;", 9},
		{"java/lang/String", "isBlank", "()Z", 11},
		{"java/lang/Class", "isRecord", "()Z", 16},
		{"java/lang/Thread", "isVirtual", "()Z", 21},
	} {
		for release := Oldest; release <= Newest; release++ {
			if _, ok := inRelease(release).resolve(m.class, m.name, m.descriptor); ok != (release >= m.since) {
				t.Errorf("release %d has %s.%s: %t; it is there since %d", release, m.class, m.name, ok, m.since)
			}
		}
	}
}

func TestMembersKeepFlagsAndThrows(t *testing.T) {
	for release, want := range map[int]uint16{5: public | abstract, 7: public | abstract, 8: public} {
		if m, _ := inRelease(release).resolve("java/util/Iterator", "remove", "()V"); m.Flags != want {
			t.Errorf("release %d: Iterator.remove has flags %#x, want %#x", release, m.Flags, want)
		}
	}
	m, _ := inRelease(5).resolve("java/io/Closeable", "close", "()V")
	if !slices.Equal(m.Exceptions, []string{"java/io/IOException"}) {
		t.Errorf("Closeable.close throws %v", m.Exceptions)
	}
}

func TestSignaturePolymorphicMethodsAreNativeVarargs(t *testing.T) {
	const descriptor = "([Ljava/lang/Object;)Ljava/lang/Object;"
	for release := 7; release <= Newest; release++ {
		methods := map[string]string{"invoke": "MethodHandle", "invokeExact": "MethodHandle"}
		if release >= 9 {
			methods["getAndAdd"] = "VarHandle"
		}
		for name, class := range methods {
			if m, _ := inRelease(release).resolve("java/lang/invoke/"+class, name, descriptor); m.Flags&(native|varargs) != native|varargs {
				t.Errorf("release %d: %s.%s has flags %#x", release, class, name, m.Flags)
			}
		}
	}
}

func TestLookupAgreesWithReleasesAndFindsSupertypes(t *testing.T) {
	for _, name := range classNames() {
		first, last, tracked := Releases(name)
		for release := Oldest - 1; release <= Newest+1; release++ {
			c, ok := Lookup(name, release)
			if public := ok && c.Flags&1 != 0; tracked && public != (first <= release && release <= last) {
				t.Errorf("%s is in %d to %d, but found in %d: %t", name, first, last, release, public)
			}
			for _, super := range supertypes(c) {
				if _, ok := Lookup(super, release); !ok {
					t.Errorf("release %d lacks %s, a supertype of %s", release, super, name)
				}
			}
		}
	}
}

func TestMissesDoNotAllocate(t *testing.T) {
	allocs := testing.AllocsPerRun(10, func() {
		Lookup("com/google/common/collect/ImmutableSortedMultiset$Builder", 8)
		Lookup("java/util/Optional", 7)
		Releases("java/util/Optional")
	})
	if allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func TestIndexIsSmall(t *testing.T) {
	if len(index) >= 2_000_000 {
		t.Errorf("the index has %d bytes", len(index))
	}
}

func BenchmarkLookup(b *testing.B) {
	for _, name := range []string{"com/google/common/collect/ImmutableList", "java/lang/Object", "java/lang/String", "java/awt/Component"} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Lookup(name, 8)
			}
		})
	}
}
