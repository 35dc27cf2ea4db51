// Package targets tests what --target does: the language features that it lowers, the link check,
// and objects that were serialized before or after desugaring.
package targets
