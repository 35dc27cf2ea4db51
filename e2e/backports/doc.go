// Package backports tests the backport classes and the replacement types, which let code that uses newer API
// run on an older Java.
package backports
