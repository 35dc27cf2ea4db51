//go:build !unix

package output

import "os"

// checkWritable tries to write to the directory, as there is no system call that asks for permission.
func checkWritable(dir string) error {
	probe, err := os.CreateTemp(dir, stagePrefix+"*")
	if err != nil {
		return err
	}
	_ = probe.Close()
	return os.Remove(probe.Name())
}
