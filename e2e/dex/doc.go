// Package dex tests "desugar dex" with the three checks that docs/dex.md describes. Its inputs are the
// conformance cases, random and rare code, and real software.
package dex
