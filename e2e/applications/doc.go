// Package applications lowers programs on current frameworks with all their dependencies, and runs them on old JVMs.
//
// Each directory of testdata/programs has a Main.java, and a dependencies.txt with Maven coordinates, one to a line.
package applications
