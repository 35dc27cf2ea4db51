package abi

// RecordClass is the superclass of all records.
const RecordClass = "java/lang/Record"

const (
	// RuntimePackage begins the name of each class that has one name in the whole program.
	RuntimePackage = "desugar/runtime/"
	// RuntimeModule is the module of the support classes, when they are kept in a jar of their own.
	RuntimeModule = "desugar.runtime"
	// RuntimeJar is the name of that jar where a run writes it without being asked.
	RuntimeJar = "desugar-runtime.jar"

	// FromJDKName is the static method by which a support class takes in one of the JDK's own objects.
	FromJDKName = "fromJdk"
	// ToJDKName is the static method by which it gives one.
	ToJDKName = "toJdk"
)

// A LanguageClass is a class of the JDK that the language itself needs, with its support class. Unlike
// other classes, it is replaced wherever the feature is lowered, whether or not the platform has it.
type LanguageClass struct {
	Replaces, Name string
	// Release is the first Java that has the real class, and FirstPreview the first that has it as a preview.
	Release, FirstPreview int
}

// LanguageClasses lists them all.
var LanguageClasses = [...]LanguageClass{
	{Replaces: RecordClass, Name: RuntimePackage + "records/Record", Release: RecordsRelease, FirstPreview: 14},
	{Replaces: "java/lang/MatchException", Name: RuntimePackage + "patterns/MatchException", Release: PatternsRelease, FirstPreview: 19},
}

// LanguageClassFor returns the language class that has a name, in the JDK or as a support class, or nil.
func LanguageClassFor(name string) *LanguageClass {
	for i := range LanguageClasses {
		if s := &LanguageClasses[i]; s.Name == name || s.Replaces == name {
			return s
		}
	}
	return nil
}
