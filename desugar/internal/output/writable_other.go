//go:build !unix

package output

import "os"

// checkWritable tries it, as there is no call that asks.
func checkWritable(dir string) error {
	probe, err := os.CreateTemp(dir, stagePrefix+"*")
	if err != nil {
		return err
	}
	_ = probe.Close()
	return os.Remove(probe.Name())
}
