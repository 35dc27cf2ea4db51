// Package archives tests how the command reads and writes files: the forms of archives and directories,
// bad input, rewriting in place, and faults such as a full disk or a signal.
package archives
