// Package desugar removes lambdas from JVM class files, and lowers the other
// features of newer Javas so that the classes run on an older one.
//
// [Rewrite], [RewriteInPlace], [RewriteSelected] and [Check] work on files and
// directories, [RewriteArchive] and [RewriteClasses] on bytes. [Dex] writes for
// Android, and [WriteProxy] needs no input. [Sites] and [Disassemble] only read.
//
// All inputs of one call form one program. Each call that desugars returns a
// [Report], also when it fails. Its error is
//
//   - an [*Error] if the input cannot be handled as asked, with the reasons as values;
//   - a [*UsageError] if the arguments make no sense;
//   - otherwise that of the context or of the file system.
//
// A call that fails writes nothing. Output bytes depend only on the inputs and
// the options, and not on Options.Jobs.
package desugar
