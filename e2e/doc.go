// Package e2e tests the built command on real JVMs. Each subject is a package that runs alone,
// as in "go test ./e2e/dex":
//
//	archives     forms of input and output, bad input, rewriting in place, and faults
//	backports    backport classes and replacement types
//	behaviour    what code counts on in the Java that it was compiled for
//	builds       the Gradle and Maven examples, and Retrolambda mode
//	conformance  the conformance cases, for each compiler and target
//	dex          the dex command
//	install      the commands of the README and of docs/install.md
//	programs     real software, such as Gradle, the Kotlin compiler and Guava
//	proxies      generated proxies and --proxy
//	targets      language features at each target, the link check, and serialization
//
// Code that several subjects need is in the packages under e2e/internal.
// With -short, Java cases are built by one compiler only, and real software and installation are left out.
//
// # Conformance cases
//
// A conformance case is a directory testdata/conformance/GROUP/NAME at the root of the module. It holds
// the package NAME, with Main.java, Main.kt or Main.scala, and expected.txt, what the program prints.
// Classes under lib/ go into a jar of their own, which is desugared in a separate run.
// These lines may open the main source:
//
//	// release: N      the oldest Java that compiles it, 8 if absent; Kotlin and Scala compile for N
//	// skip: ecj8      compilers that themselves get the case wrong
//	// min-target: N   the lowest target that has the API that the case uses
//	// min-jvm: N      the oldest JVM that can run it; results for lower targets run on that one
//	// flags: ARGS     further flags for runs with a target, split at spaces
//	// libraries: JARS jars of scripts/toolchains for the class path and the run, which are not desugared
//
// Subtests are named GROUP/NAME/COMPILER/MODE, so one run is
//
//	go test ./e2e/conformance -run 'Conformance/lambdas/^two_runnables$/javac8/^target7$'
package e2e
