// Package programs desugars real software, such as Gradle, the Kotlin compiler and Guava,
// and checks that it still verifies and works.
package programs
