// Package behaviour tests that lowered code gets from the JDK what it got on the Java
// that it was compiled for, where that depends on the locale, on flags or on other jars.
package behaviour
