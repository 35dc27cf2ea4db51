// Package conformance runs each conformance case before and after desugaring, for each compiler and target.
// The comment of package e2e gives the format of a case.
package conformance
