// Package classfile reads, edits, assembles, writes and disassembles JVM class
// files of versions 45 (Java 1.1) to 70 (Java 26).
//
// # Reading and writing
//
// [Parse] indexes the constant pool and splits the file into members and
// attributes; it decodes no code. [Class.Bytes] writes the class back. A class
// that was not edited comes back byte for byte, unknown attributes included.
//
// Constants keep their indexes for the life of a class, so an attribute that
// this package does not know stays valid. New constants go at the end, and
// [Class.Prune] blanks the ones that edits have left unused.
//
// # Names
//
// Class names are internal names ("java/lang/String"). All text is held as the
// class file holds it, in modified UTF-8, which differs from UTF-8 only for NUL
// and for characters outside the Basic Multilingual Plane. [DecodeText] and
// [EncodeText] convert.
//
// # Code
//
// [Class.AddMethod] assembles a method with an [Asm]. [Class.Rewrite] and
// [Editor] splice straight-line code into an existing one, and move everything
// that holds a code offset. Stack map frames are moved, never recomputed, so no
// other class is ever needed.
//
// # Errors
//
// No input causes a panic. Malformed bytes give a [*FormatError] with their
// offset, a newer class file a [*VersionError], and an edit that outgrows the
// format a [*LimitError]. An error inside a method is wrapped in a [*MethodError].
//
// A [Class] may be read by many goroutines, but edited by only one.
package classfile
