// Package jdktests runs the JDK's own tests of the classes and members that are backported, lowered, on Java 8.
//
// Each file of testdata lists tests by their paths under test/jdk in OpenJDK's sources, which scripts/toolchains puts in the cache.
package jdktests
