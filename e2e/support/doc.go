// Package support tests the support classes, which take the place of whole classes of the JDK, and how they get into the output.
package support
