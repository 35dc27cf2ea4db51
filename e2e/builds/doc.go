// Package builds tests the command inside builds: the Gradle and Maven examples with the real tools,
// and Retrolambda mode beside Retrolambda.
package builds
